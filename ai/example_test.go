package ai_test

import (
	"fmt"
	"log"
	"time"

	"github.com/porta/porta/ai"
)

func Example() {
	type Walker struct{ StepsToDoor int }

	atDoor := ai.Condition("AtDoor", func(w *Walker) bool { return w.StepsToDoor == 0 })
	walk := ai.Action("Walk", func(w *Walker) ai.Status {
		w.StepsToDoor--
		return ai.Running
	})
	tree, err := ai.Compile[Walker](ai.ReactiveFallback(atDoor, ai.Timeout(time.Second, walk)))
	if err != nil {
		log.Fatal(err)
	}

	crowd := ai.NewCrowd(tree, ai.Options{})
	crowd.Agents = []Walker{{1}, {2}}
	for range 3 {
		if err := crowd.Tick(); err != nil {
			log.Fatal(err)
		}
		fmt.Println(crowd.Status(0), crowd.Status(1))
	}
	// Output:
	// Running Running
	// Success Running
	// Success Success
}

// Ports carry values from leaf to leaf, and into subtrees.
func ExampleSubTree() {
	type Guard struct{ Name string }

	introduce := ai.NewCondition("Introduce", func(s *ai.Setup) func(*Guard, ai.Turn) bool {
		greeting := ai.InputOr(s, "greeting", "Hello", "What to open with.")
		line := ai.Output[string](s, "line", "What was said.")
		return func(g *Guard, t ai.Turn) bool {
			line.Set(t, greeting.Get(t)+", I am "+g.Name)
			return true
		}
	})
	meet := ai.SubTree("Meet", introduce.With("greeting", "{word}").With("line", "{said}"))
	tree, err := ai.Compile[Guard](meet.With("word", "Halt").With("said", "{last}"))
	if err != nil {
		log.Fatal(err)
	}

	crowd := ai.NewCrowd(tree, ai.Options{})
	crowd.Agents = []Guard{{"Ada"}}
	if err := crowd.Tick(); err != nil {
		log.Fatal(err)
	}
	fmt.Println(crowd.Blackboard(0))
	// Output: [{last Halt, I am Ada}]
}
