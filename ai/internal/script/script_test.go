package script

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"unsafe"
)

func TestParse(t *testing.T) {
	for text, want := range map[string]string{
		"a := b = 1 + 2 * -c":         "(a := (b = (1 + (2 * -c))))",
		"a ? b : c ? 0x1F : 010":      "(a ? b : (c ? 31 : 10))",
		"a | b & c < d <= e || !f":    "(((a | (b & c)) < d <= e) || !f)",
		`@a..'x' .. "y";; $b  2e-3`:   `((@a .. "x") .. "y"); $b; 0.002r`,
		"":                            "",
		"a +":                         "3: expected a number, a name or a text in quotes, and found the end",
		"(a":                          `2: expected ")"`,
		"a ? b":                       `5: expected ":"`,
		"a ? b : c := 1":              "10: only a name can be assigned to",
		"x := .5":                     "5: a point needs digits on both sides",
		"x := 2x":                     `5: "2x" is not a number`,
		"x := 9007199254740993":       "5: \"9007199254740993\" is too large",
		"x := 'a":                     "5: this text has no closing '",
		"{x} > 1":                     "0: a script names a key without braces",
		"abs(x)":                      "0: scripts have no functions",
		strings.Repeat("(", 65):       "64: the script nests more than 64 deep",
		strings.Repeat("a;", 2049):    "0: the script is longer than 4096 bytes",
		strings.Repeat("-", 64) + "1": "64: the script nests more than 64 deep",
	} {
		s, err := Parse(text)
		if err != nil && !strings.HasPrefix(fmt.Sprint(err.At, ": ", err), want) {
			t.Errorf("%.30s: at %d, %v", text, err.At, err)
		}
		if err == nil && s.String() != want {
			t.Errorf("%.30s: got %s", text, s)
		}
	}
}

// A record is an agent whose fields are the names of the test's scripts.
type record struct {
	I8  int8
	U16 uint16
	I64 int64
	U64 uint64
	F32 float32
	F64 float64
	On  bool
	S   string
	P   struct{ X int }
}

type field struct{ offset uintptr }

func (f field) Room(b *Block) View {
	return View{unsafe.Add(b.Agents, f.offset), unsafe.Sizeof(record{})}
}
func (f field) Read(b *Block, m Mask) (View, Mask) { return f.Room(b), m }
func (field) Wrote(*Block, Mask)                   {}

type records struct{}

func (records) Enum(name string) (float64, bool) { return 3, name == "THREE" }
func (records) Learn(string, Type, Evidence)     {}

func (records) Lookup(name string) Symbol {
	f, ok := reflect.TypeFor[record]().FieldByName(name)
	if !ok {
		f = reflect.TypeFor[record]().Field(len(name) % 9)
	}
	types := []Type{
		TypeOf[int8](nil), TypeOf[uint16](nil), TypeOf[int64](nil), TypeOf[uint64](nil), TypeOf[float32](nil), TypeOf[float64](nil),
		TypeOf[bool](nil), TypeOf[string](nil), TypeOf[struct{ X int }](nil),
	}
	return Symbol{Type: types[f.Index[0]], Variable: field{f.Offset}}
}

func someRecords(random *rand.Rand) *[BlockSize]record {
	var all [BlockSize]record
	for i := range all {
		small := func() int { return random.IntN(7) - 2 }
		all[i] = record{
			int8(small()), uint16(small() + 2), int64(small()), uint64(small() + 2), float32(small()) / 2, float64(small()) / 4,
			small() > 0, [...]string{"", "2", "1.5kg", "true", "THREE", "go"}[random.IntN(6)], struct{ X int }{small()},
		}
	}
	return &all
}

// An oracle works expressions out for one record, as plainly as can be. A fault is a panic.
type oracle struct{ record *record }

func must(ok bool) {
	if !ok {
		panic("a fault")
	}
}

func number(ok bool) float64 { return map[bool]float64{true: 1}[ok] }

func whole(x float64) int64 {
	must(x == math.Trunc(x) && math.Abs(x) < 1<<53)
	return int64(x)
}

// eval returns an int64, a float64 or a string.
func (o oracle) eval(e *expr) any {
	switch e.form {
	case integerLiteral:
		return int64(e.number)
	case realLiteral:
		return e.number
	case textLiteral:
		return e.text
	case name:
		switch v := reflect.ValueOf(o.record).Elem().FieldByName(e.text); {
		case v.CanInt() || v.CanUint():
			return v.Convert(reflect.TypeFor[int64]()).Int()
		case v.CanFloat():
			return v.Float()
		case v.Kind() == reflect.Bool:
			return number(v.Bool())
		default:
			return v.String()
		}
	case prefix:
		x := o.real(e.operands[0])
		if e.operator() == "~" {
			return float64(^whole(math.Trunc(x)))
		}
		return map[string]float64{"-": -x, "!": number(x == 0)}[e.operator()]
	case choice:
		return o.eval(e.operands[2-int(number(o.real(e.operands[0]) != 0))])
	case comparison:
		left := o.eval(e.operands[0])
		for i, operator := range e.operators {
			right := o.eval(e.operands[i+1])
			if !compare(operator.text, left, right) {
				return 0.0
			}
			left = right
		}
		return 1.0
	case assignment:
		return o.assign(e)
	}
	return operate(e.operator(), o.eval(e.operands[0]), o.eval(e.operands[1]))
}

func (o oracle) real(e *expr) float64 { return asReal(o.eval(e)) }

func asReal(v any) float64 {
	if text, ok := v.(string); ok {
		x, known := map[string]float64{"2": 2, "1.5kg": 1.5, "true": 1, "THREE": 3}[text]
		must(known)
		return x
	}
	return reflect.ValueOf(v).Convert(reflect.TypeFor[float64]()).Float()
}

func truth(v any) bool {
	integer, isInteger := v.(int64)
	must(asReal(v) >= 0 && (!isInteger || integer <= 1))
	return asReal(v) > 0
}

func operate(operator string, left, right any) float64 {
	x, y := asReal(left), asReal(right)
	switch operator {
	case "&&", "||":
		a, b := truth(left), truth(right)
		return number(a && b || operator == "||" && (a || b))
	case "&", "|", "^":
		a, b := whole(x), whole(y)
		return float64(map[string]int64{"&": a & b, "|": a | b, "^": a ^ b}[operator])
	}
	return map[string]float64{"+": x + y, "-": x - y, "*": x * y, "/": x / y}[operator]
}

func compare(operator string, left, right any) bool {
	a, leftIsText := left.(string)
	if b, ok := right.(string); ok && leftIsText {
		left, right = int64(strings.Compare(a, b)), 0.0
	}
	x, y := asReal(left), asReal(right)
	equal := x == y || math.Abs(x-y) <= 1.0/(1<<23)
	return map[string]bool{"<": x < y, "<=": x <= y, ">": x > y, ">=": x >= y, "==": equal, "!=": !equal}[operator]
}

func (o oracle) assign(e *expr) any {
	x, target := o.real(e.operands[1]), reflect.ValueOf(o.record).Elem().FieldByName(e.operands[0].text)
	if operator := e.operator(); len(operator) == 2 {
		x = operate(operator[:1], o.eval(e.operands[0]), x)
	}
	switch {
	case target.CanInt():
		must(!target.OverflowInt(whole(x)))
		target.SetInt(whole(x))
	case target.CanUint():
		must(x >= 0 && !target.OverflowUint(uint64(whole(x))))
		target.SetUint(uint64(x))
	case target.CanFloat():
		target.SetFloat(x)
	default:
		target.SetBool(x != 0)
	}
	return o.eval(e.operands[0])
}

func (o oracle) test(s *Script) (passed, failed bool) {
	defer func() { failed = recover() != nil }()
	return truth(o.eval(s.statements[0])), false
}

func randomExpression(random *rand.Rand, depth int) string {
	pick := func(choices string) string {
		words := strings.Fields(choices)
		return words[random.IntN(len(words))]
	}
	const names, comparisons = "I8 U16 I64 U64 F32 F64 On", "< <= > >= == !="
	if depth == 0 {
		return pick(names + " " + names + " 0 1 2 0.5 -1 true")
	}
	operand := func() string { return "(" + randomExpression(random, random.IntN(depth)) + ")" }
	switch random.IntN(8) {
	case 0:
		return pick("- ! ~") + operand()
	case 1: // Both sides are real, since the engine types a choice once for all.
		return operand() + " ? 0 + " + operand() + " : 0 + " + operand()
	case 2:
		return pick(names) + pick("= += -= *= /=") + operand()
	case 3:
		return operand() + pick(comparisons) + operand() + pick(comparisons) + pick("S 1 On") + pick(comparisons) + operand()
	case 4:
		return operand() + pick(comparisons) + operand()
	case 5:
		return "S" + pick(comparisons) + pick("'2' S F64 2")
	}
	return operand() + pick("+ - * / & | ^ && ||") + operand()
}

func TestABlockDoesWhatEachAgentWouldAlone(t *testing.T) {
	random, compiled := rand.New(rand.NewPCG(1, 2)), 0
	for range 4000 {
		text := randomExpression(random, 4)
		s, err := Parse(text)
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		test, errs := CompileTest(s, records{})
		if errs != nil { // Such as 2 for a condition, which no agent would get past.
			continue
		}
		compiled++
		got, m := someRecords(random), Mask(random.Uint64())
		if random.IntN(2) == 0 {
			m &= Mask(random.Uint64() & random.Uint64())
		}
		want, b := *got, Block{Agents: unsafe.Pointer(got)}
		passed := test(&b, m) &^ b.Failed
		for lane := range want {
			var passes, fails bool
			if m&only(lane) != 0 {
				passes, fails = oracle{&want[lane]}.test(s)
			}
			if passes != (passed&only(lane) != 0) || fails != (b.Failed&only(lane) != 0) || !fails && fmt.Sprint(got[lane]) != fmt.Sprint(want[lane]) {
				t.Fatalf("%s, lane %d:\n got %v, passed %b, failed %b\nwant %v, %v, %v", text, lane, got[lane], passed>>lane&1, b.Failed>>lane&1, want[lane], passes, fails)
			}
		}
	}
	if compiled < 3000 {
		t.Errorf("only %d compiled", compiled)
	}
}

// FuzzScript holds that nothing panics, that a fault is inside the text, and that no text outgrows the limit.
func FuzzScript(f *testing.F) {
	for _, seed := range []string{"S += S .. I8; On = 1 < F32 * 2 <= 'true' ? !On : ~U16 & 0x3", "P = P; P == (P = P) != P", "I8 ? S = 'a' : (F64 /= 0)"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		s, err := Parse(text)
		if err != nil {
			if err.At < 0 || err.At > len(text) || err.Error() == "" {
				t.Fatalf("at %d: %v", err.At, err)
			}
			return
		}
		action, errs := CompileAction(s, records{})
		if errs != nil {
			return
		}
		agents := someRecords(rand.New(rand.NewPCG(3, 4)))
		b := Block{Agents: unsafe.Pointer(agents)}
		for range 3 {
			action(&b, math.MaxUint64)
		}
		if len(agents[0].S) > max(MaxText, len(text)) || b.numbers.used+b.texts.used != 0 {
			t.Fatalf("a text of %d bytes, and %d and %d rooms still lent", len(agents[0].S), b.numbers.used, b.texts.used)
		}
	})
}
