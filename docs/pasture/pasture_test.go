package main

import (
	"errors"
	"fmt"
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

func TestThePastureCanBeRewound(t *testing.T) {
	p, err := newPasture(builtIn)
	if err != nil {
		t.Fatal(err)
	}
	past, places := p.newHistory(), []string{""}
	look := func() string {
		var all []Position
		for query := p.animals.Query(&p.world); query.Next(); {
			_, at := query.Get()
			all = append(all, *at)
		}
		return fmt.Sprint(all)
	}
	for step := range 900 {
		if step == 400 {
			err = past.Load(p.trees.Load, builtIn, "trees")
		}
		if err = errors.Join(err, past.Step()); err != nil {
			t.Fatal(err)
		}
		places = append(places, look())
	}
	for _, step := range []int{700, 3, 401, 900} {
		if err := past.Seek(step); err != nil || look() != places[step] {
			t.Errorf("step %d is not as it was: %v", step, err)
		}
	}
}
