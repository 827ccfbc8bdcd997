package ai_test

import (
	"errors"
	"fmt"
	"log"
	"strings"
	"testing"
	"time"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/workers"
)

type mood uint8

const (
	calm mood = iota
	angry
)

type knight struct {
	Health int16
	Speed  float32
	Armed  bool
	Name   string
	Mood   mood
	Team   int
	Home   point
}

func knightData() []ai.Node {
	return []ai.Node{
		ai.Field("health", func(k *knight) *int16 { return &k.Health }), ai.Field("speed", func(k *knight) *float32 { return &k.Speed }),
		ai.Field("armed", func(k *knight) *bool { return &k.Armed }), ai.Field("name", func(k *knight) *string { return &k.Name }),
		ai.Field("mood", func(k *knight) *mood { return &k.Mood }), ai.Field("home", func(k *knight) *point { return &k.Home }),
		ai.Property("team", func(k *knight) int { return 10 / (k.Team + 1) }, nil), ai.Enum(map[string]mood{"CALM": calm, "ANGRY": angry}),
		ai.Key("courage", 2), ai.GroupBy(func(k *knight) int { return k.Team }),
	}
}

func knights(t *testing.T, root ai.Node, options ai.Options, agents ...knight) *ai.Crowd[knight] {
	t.Helper()
	tree, err := ai.Compile[knight](root, knightData()...)
	must(t, err)
	crowd := ai.NewCrowd(tree, options)
	crowd.Agents = agents
	return crowd
}

// A game gives scripts its data in a line each.
func ExampleField() {
	type Guard struct{ Health int }
	root := ai.Fallback(ai.ScriptCondition("health >= @wary"), ai.Script("health += 25"))
	tree, err := ai.Compile[Guard](root, ai.Field("health", func(g *Guard) *int { return &g.Health }), ai.Key("wary", 30))
	if err != nil {
		log.Fatal(err)
	}
	crowd := ai.NewCrowd(tree, ai.Options{})
	crowd.Agents = []Guard{{20}, {50}, {50}}
	if err := errors.Join(crowd.SetKey(2, "wary", 60), crowd.Tick()); err != nil {
		log.Fatal(err)
	}
	fmt.Println(crowd.Agents)
	// Output: [{45} {50} {75}]
}

func TestScriptsReadAndWriteFieldsInAnyScope(t *testing.T) {
	crowd := knights(t, ai.SubTree("Sub", ai.Script(
		"health -= @courage; speed *= 1.5; armed = !armed; name += ' ' .. team; mood = armed ? ANGRY : CALM; was := home")),
		ai.Options{}, knight{Health: 5, Speed: 2, Name: "Sir", Team: 1, Home: point{3, 4}})
	must(t, crowd.Tick())
	wantEqual(t, "the knight", crowd.Agents[0], knight{3, 3, true, "Sir 5", angry, 1, point{3, 4}})
	wantEqual(t, "its keys", fmt.Sprint(crowd.Blackboard(0)), "[{courage 2} {Sub/was {3 4}}]")
}

func TestPortsTakeFieldsAndEnums(t *testing.T) {
	double := ai.NewCondition("Double", func(s *ai.Setup) func(*knight, ai.Turn) bool {
		in, out := ai.InOut[float64](s, "it", "")
		wanted := ai.Input[mood](s, "when", "")
		return func(k *knight, t ai.Turn) bool {
			if k.Mood == wanted.Get(t) {
				out.Set(t, 2*in.Get(t))
			}
			return true
		}
	}).With("it", "{health}").With("when", "ANGRY")
	root := ai.Sequence(double, ai.Switch("{mood}", []string{"CALM", "ANGRY"},
		ai.SetBlackboard("name", "calm"), ai.SetBlackboard("speed", "{health}"), ai.AlwaysFailure()))
	crowd := knights(t, root, ai.Options{}, knight{Health: 4}, knight{Health: 4, Mood: angry})
	must(t, crowd.Tick())
	wantEqual(t, "the knights", [2]knight(crowd.Agents), [2]knight{{Health: 4, Name: "calm"}, {Health: 8, Speed: 8, Mood: angry}})
}

func TestAScriptThatGoesWrongFailsOnlyItsAgentAndStopsThere(t *testing.T) {
	for code, want := range map[string]string{
		"health *= 200":                    "health cannot be 40000, which is out of range",
		"health /= 3":                      "health is a whole number and cannot be 66.66",
		"mood = health / 100":              "no ai_test.mood has that value",
		"armed = health && true":           "health is neither true nor false",
		"speed = team":                     "panic: runtime error: integer divide by zero",
		"$x += 1":                          "there is no group -1",
		"name += name; name += name":       "longer than 1024 bytes",
		"armed = name > 3":                 "name is text that is no number",
		"health = (health / 80 | 0) * 0":   `"|" needs whole numbers`,
		"health ? 0 : (n := 1); speed = n": "n has not been set yet",
	} {
		odd := knight{Health: 200, Team: -1, Name: strings.Repeat("x", 300)}
		crowd := knights(t, ai.Script(code+"; speed = 77"), ai.Options{}, knight{Name: "1"}, odd)
		wantError(t, crowd.Tick(), want)
		if crowd.Status(0) != ai.Success || crowd.Agents[0].Speed != 77 || crowd.Status(1) != ai.Failure || crowd.Agents[1].Speed != 0 {
			t.Errorf("%s: got %v and %v", code, crowd.Status(0), crowd.Status(1))
		}
	}
}

func TestScriptsAreTypedAtLoad(t *testing.T) {
	for code, want := range map[string]string{
		"name = 3":                     "name is text, and cannot be given a number",
		"health = name - 1":            `"-" needs a number, and name is text`,
		"health = 0.5":                 "health is a whole number and cannot be 0.5",
		"n := 1; n := 1.5":             "n is a whole number and cannot be 1.5",
		"team = 1":                     "the game lets team be read, and not assigned to",
		"CALM = 1":                     "CALM is an enum",
		"helth > 3":                    `did you mean "health"?`,
		"home > home":                  "has no order",
		"home == 1":                    "cannot be compared",
		"name && armed":                "name is text, which is neither true nor false",
		"x := 1 .. 2":                  "needs text on one side",
		"x := armed ? 1 : 'a'; x := 1": "no value",
		"x := ($n += 1); x := 1":       "no value",
		"armed and armed":              `write && for "and"`,
	} {
		_, err := ai.Compile[knight](ai.Script(code), knightData()...)
		wantError(t, err, want)
	}
}

func TestTheGameSetsAndReadsKeys(t *testing.T) {
	crowd := knights(t, ai.Sequence(ai.WasEntryUpdated("courage"), ai.Sleep(0).With("msec", "{courage}")), ai.Options{}, make([]knight, 70)...)
	must(t, crowd.Tick())
	must(t, crowd.Tick())
	for _, value := range []any{7, 7.0, uint8(7), "7"} {
		must(t, crowd.SetKey(69, "courage", value))
		got, _ := ai.KeyOf[int](crowd, 69, "courage")
		wantEqual(t, "the key", got, 7)
	}
	must(t, crowd.Tick())
	wantEqual(t, "who saw the update", fmt.Sprint(crowd.Status(68), crowd.Status(69)), "Failure Running")
	wantError(t, crowd.SetKey(0, "corage", 1), `did you mean "courage"?`)
	wantError(t, crowd.SetKey(0, "courage", -1), "0 to 2147483647 milliseconds")
	wantError(t, crowd.SetKey(0, "courage", point{}), "it is a ai_test.point")
	wantError(t, crowd.SetKey(0, "courage", nil), "it is a <nil>")
}

func TestGroupsShareKeysAndSignalsAcrossCrowdsOnAnyWorkers(t *testing.T) {
	shout := ai.NewAction("Shout", func(s *ai.Setup) ai.ActionHooks[knight] {
		alarm := ai.NewSender(s, "alarm")
		return ai.ActionHooks[knight]{Tick: func(k *knight, t ai.Turn) ai.Status {
			if k.Health == 12_001 && t.Step() == 2 {
				alarm.Send(t)
			}
			return ai.Success
		}}
	})
	for _, size := range []int{1, 3} {
		agents := make([]knight, 20_000)
		for i := range agents {
			agents[i] = knight{Team: i % 2, Health: int16(i)}
		}
		options := ai.Options{Shared: &ai.Shared{}}
		writers := knights(t, ai.Sequence(shout, ai.Script("$count += 1; $mix *= 0.999; $mix += health; $last := health")), options, agents...)
		readers := knights(t, ai.Sequence(ai.WaitForSignal("alarm"), ai.Script("speed = $count")), options, knight{}, knight{Team: 1})
		pool := workers.NewPool(size)
		defer pool.Close()
		scheduler := ai.Scheduler{Pool: pool}
		mix := 0.0
		for range 5 {
			_, err := scheduler.Tick(writers, readers)
			must(t, err)
			for health := 1; health < len(agents); health += 2 {
				mix = float64(mix*0.999) + float64(health)
			}
		}
		wantEqual(t, "what the readers saw", [2]float32{readers.Agents[0].Speed, readers.Agents[1].Speed}, [2]float32{0, 30_000})
		wantEqual(t, "the odd group's", fmt.Sprint(writers.Blackboard(1)[1:]),
			fmt.Sprintf("[{signal alarm sent 2 steps ago} {$count 50000} {$mix %v} {$last 19999}]", mix))
	}
}

func TestASignalIsHeardOnceThoughABudgetMakesAnAgentWait(t *testing.T) {
	crowd := knights(t, ai.Sequence(ai.OnSignal("bell", 0), ai.Script("health += $bonus")), ai.Options{}, make([]knight, 64*5)...)
	must(t, crowd.Shared().Set(0, "bonus", 3))
	must(t, crowd.Shared().Send(0, "bell"))
	scheduler := ai.Scheduler{Budget: 1}
	for range 20 {
		_, err := scheduler.Tick(crowd)
		must(t, err)
		must(t, crowd.Remove(0)) // The last agent moves to a block that has had its turn.
	}
	for i, k := range crowd.Agents {
		wantEqual(t, fmt.Sprint("the health of ", i), k.Health, 3)
	}
}

func TestThrottleAsksOnceAPeriodAndStaggersAgents(t *testing.T) {
	crowd := knights(t, ai.Throttle(10*step, ai.ScriptCondition("health += 1; armed")), ai.Options{StepsPerSecond: 100}, make([]knight, 1000)...)
	asked := func() (total int) {
		for _, k := range crowd.Agents {
			total += int(k.Health)
		}
		return total
	}
	must(t, crowd.Tick())
	for i := range crowd.Agents {
		crowd.Agents[i].Armed = true
	}
	for step := 1; step <= 30; step++ {
		before := asked()
		must(t, crowd.Tick())
		if now := asked() - before; now < 70 || now > 130 {
			t.Errorf("%d of 1000 asked in step %d", now, step)
		}
		wantEqual(t, "the remembered answer", crowd.Status(0), ai.SuccessIf(crowd.Agents[0].Health > 1))
	}
	wantEqual(t, "the asking in all", asked(), 4000)
}

func TestAReloadRunsAChangedRunOnceAgain(t *testing.T) {
	root := func(first string) ai.Node {
		return ai.Sequence(ai.RunOnce(true, ai.Script(first)), ai.Sleep(time.Hour))
	}
	crowd := knights(t, root("health += 1"), ai.Options{}, knight{})
	for _, edit := range []ai.Node{root("health+=1;"), ai.Inverter(root("health += 1")), ai.Inverter(root("health += 10"))} {
		must(t, crowd.Tick())
		must(t, crowd.Reload(knights(t, edit, ai.Options{}).Tree()))
	}
	must(t, crowd.Tick())
	wantEqual(t, "health", crowd.Agents[0].Health, 11)
}

func TestALeafCannotSkip(t *testing.T) {
	crowd := knights(t, ai.Action("Odd", func(*knight) ai.Status { return ai.Skipped }), ai.Options{}, knight{})
	wantError(t, crowd.Tick(), "a leaf cannot return Skipped")
	wantEqual(t, "status", crowd.Status(0), ai.Failure)
}

func TestEachHookSeesAFieldAsItIsThen(t *testing.T) {
	tally := ai.NewDecorator("Tally", func(s *ai.Setup) ai.DecoratorHooks[knight] {
		in, out := ai.InOut[int](s, "it", "")
		add := func(_ *knight, t ai.Turn) { out.Set(t, in.Get(t)+1) }
		return ai.DecoratorHooks[knight]{Start: add, Halt: add, After: func(k *knight, t ai.Turn, child ai.Status) ai.Status {
			add(k, t)
			return child
		}}
	}).With("it", "{health}")
	crowd := knights(t, tally.Over(ai.Sequence(ai.Script("health += 10"), ai.Sleep(time.Hour).With("_onHalted", "health += 100"))), ai.Options{}, knight{})
	must(t, crowd.Tick())
	must(t, crowd.Reset(0))
	wantEqual(t, "health", crowd.Agents[0].Health, 113)
}

func TestAWriteThatAFieldRefusesFailsAndHaltsTheNode(t *testing.T) {
	put := ai.NewAction("Put", func(s *ai.Setup) ai.ActionHooks[knight] {
		out := ai.Output[float64](s, "to", "")
		return ai.ActionHooks[knight]{
			Tick: func(k *knight, t ai.Turn) ai.Status { out.Set(t, float64(k.Speed)); return ai.Running },
			Halt: func(k *knight, _ ai.Turn) { k.Name += "halted" },
		}
	}).With("to", "{health}")
	crowd := knights(t, put, ai.Options{}, knight{Speed: 2}, knight{Speed: 2.5})
	wantError(t, crowd.Tick(), "health is a whole number and cannot be 2.5")
	wantEqual(t, "results", fmt.Sprint(crowd.Status(0), crowd.Agents[0].Health, crowd.Status(1), crowd.Agents[1].Name), "Running 2 Failurehalted")
}

type colour uint8

func (c colour) String() string { return [...]string{"red", "blue"}[c] }

func (c *colour) UnmarshalText(text []byte) error {
	*c += colour(ai.SuccessIf(string(text) == "blue")) // It counts on starting from zero.
	return nil
}

func TestATypeWithATextFormIsTextAndItsPanicsAreFaults(t *testing.T) {
	type flag struct {
		colour   colour
		at, home point
	}
	tree, err := ai.Compile[flag](ai.Script("colour == 'red' && at == home; colour = 'blue'"),
		ai.Field("colour", func(f *flag) *colour { return &f.colour }),
		ai.Field("at", func(f *flag) *point { return &f.at }), ai.Field("home", func(f *flag) *point { return &f.home }))
	must(t, err)
	crowd := ai.NewCrowd(tree, ai.Options{})
	crowd.Agents = []flag{{colour: 7}, {}, {colour: 1}}
	wantError(t, crowd.Tick(), "index out of range")
	wantEqual(t, "colours", [3]colour{crowd.Agents[0].colour, crowd.Agents[1].colour, crowd.Agents[2].colour}, [3]colour{7, 1, 1})
	crowd.Agents[0].colour = 0
	wantNoAllocations(t, crowd.Tick)
}

func TestANewDefaultReachesOnlyAgentsThatHadTheOldOne(t *testing.T) {
	withDefault := func(zeal int) *ai.Tree[actor] { return compiled(t, show[int]("{zeal}"), ai.Key("zeal", zeal)) }
	crowd := ai.NewCrowd(withDefault(1), ai.Options{})
	crowd.Agents = make([]actor, 2)
	must(t, crowd.SetKey(1, "zeal", 4))
	must(t, crowd.Reload(withDefault(2)))
	wantEqual(t, "keys", fmt.Sprint(crowd.Blackboard(0), crowd.Blackboard(1)), "[{zeal 2}] [{zeal 4}]")
}

func TestAKeyHasTheTypeOfItsFirstValue(t *testing.T) {
	crowd := knights(t, ai.Sequence(
		ai.SetBlackboard("copied", "10"), ai.Script("ms := 0.5; ms *= 0; n := 2"),
		ai.Sleep(0).With("msec", "{ms}"), ai.Switch("{n}", []string{"1", "2.0"}, ai.AlwaysFailure(), ai.ScriptCondition("copied < '9'"), ai.AlwaysFailure()),
	), ai.Options{}, knight{})
	must(t, crowd.Tick())
	got := crowd.Status(0).String()
	for _, entry := range crowd.Blackboard(0)[1:] {
		got += fmt.Sprintf(" %s %T", entry.Key, entry.Value)
	}
	wantEqual(t, "result and types", got, "Success copied string ms float64 n int")
}
