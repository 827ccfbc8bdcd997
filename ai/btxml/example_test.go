package btxml_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/btxml"
)

// An agent type, a leaf and a decorator of your own, run from an XML tree.
func Example() {
	type Miner struct{ Gold, Energy int }

	dig := ai.Action("Dig", func(m *Miner) ai.Status { m.Gold++; return ai.Success })
	rest := ai.Action("Rest", func(m *Miner) ai.Status { m.Energy++; return ai.Success })
	costs := ai.NewDecorator("Costs", func(s *ai.Setup) ai.DecoratorHooks[Miner] {
		energy := ai.Input[int](s, "energy", "What each tick of the child takes.")
		return ai.DecoratorHooks[Miner]{Before: func(m *Miner, t ai.Turn) (ai.Status, bool) {
			tired := m.Energy < energy.Get(t)
			if !tired {
				m.Energy -= energy.Get(t)
			}
			return ai.Failure, tired
		}}
	})

	folder := fstest.MapFS{"miner.xml": {Data: []byte(`
		<root BTCPP_format="4"><BehaviorTree ID="Miner">
			<Fallback> <Costs energy="2"><Dig/></Costs> <Rest/> </Fallback>
		</BehaviorTree></root>`)}} // Or os.DirFS, or an embed.FS.
	tree, err := btxml.Load[Miner](folder, "miner.xml", "", dig, rest, costs)
	if err != nil {
		log.Fatal(err)
	}

	crowd := ai.NewCrowd(tree, ai.Options{})
	crowd.Agents = []Miner{{Energy: 0}, {Energy: 10}}
	for range 4 {
		if err := crowd.Tick(); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Printf("%+v\n", crowd.Agents)
	// Output: [{Gold:1 Energy:1} {Gold:4 Energy:2}]
}

func ExampleCheck() {
	folder := fstest.MapFS{"nap.xml": {Data: []byte(`<root BTCPP_format="4">
  <BehaviorTree ID="Nap">
    <Sequense>
      <Sleep msecs="500"/>
    </Sequense>
  </BehaviorTree>
</root>`)}}
	fmt.Println(btxml.Check[struct{}](folder, "nap.xml"))
	// Output:
	// nap.xml:3:5: unknown node "Sequense"; did you mean "Sequence"?
	// nap.xml:4:14: Sleep has no port "msecs"; did you mean "msec"?
}
