package main

import (
	"testing"

	"github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ai/workers"
)

func TestAnimalsAreBornAndDie(t *testing.T) {
	p, err := newPasture(builtIn)
	if err != nil {
		t.Fatal(err)
	}
	p.trees.Scheduler.Pool = workers.NewPool(2)
	defer p.trees.Scheduler.Pool.Close()
	seen := map[ecs.Entity]bool{}
	for range 2400 {
		if err := p.step(); err != nil {
			t.Fatal(err)
		}
		for e := range p.positions.All() {
			seen[e] = true
		}
	}
	born, died := len(seen)-80, len(seen)-p.positions.Len()
	if born < 20 || died < 20 || len(p.trees.Entities("Wolf")) == 0 || len(p.trees.Entities("Sheep")) == 0 {
		t.Errorf("%d were born and %d died, leaving %d wolves", born, died, len(p.trees.Entities("Wolf")))
	}
}
