// Command miner is the smallest program that runs a tree from a file.
package main

import (
	"embed"
	"fmt"
	"log"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/btxml"
)

//go:embed miner.xml
var files embed.FS

type Miner struct{ Gold, Energy int }

func main() {
	tree, err := btxml.Load[Miner](files, "miner.xml", "",
		ai.Condition("HasEnergy", func(m *Miner) bool { return m.Energy > 0 }),
		ai.Action("Dig", func(m *Miner) ai.Status { m.Gold++; m.Energy--; return ai.Success }),
		ai.Action("Rest", func(m *Miner) ai.Status { m.Energy++; return ai.Success }),
	)
	if err != nil {
		log.Fatal(err)
	}
	crowd := ai.NewCrowd(tree, ai.Options{})
	crowd.Agents = []Miner{{Energy: 0}, {Energy: 10}}
	for range 4 { // Once a frame.
		if err := crowd.Tick(); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Printf("%+v\n", crowd.Agents)
}
