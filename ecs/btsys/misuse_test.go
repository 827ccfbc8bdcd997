package btsys_test

import (
	"fmt"
	"strings"
	"testing"

	arche "github.com/mlange-42/arche/ecs"
	"github.com/mlange-42/arche/ecs/event"
	"github.com/mlange-42/arche/listener"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ecs/btsys"
)

func TestMisuseIsRefusedWithTheCure(t *testing.T) {
	type hiker struct {
		btsys.Agent
		path []int
	}
	for want, misuse := range map[string]func(*arche.World){
		"which arche would corrupt": func(w *arche.World) { btsys.New[hiker](w, btsys.Options{}).Describe(hiker{}.path) },
		"has a system already":      func(w *arche.World) { newField(t, w); newField(t, w) },
		"set its Entity first":      func(w *arche.World) { newField(t, w).Access[mileage]().Of(&unit{}) },
	} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("got %s, want a panic with %q", got, want)
				}
			}()
			misuse(new(arche.NewWorld()))
		}()
	}
}

func TestALeafThatChangesTheWorldHasAFaultAndHarmsNobody(t *testing.T) {
	f := newField(t, new(arche.NewWorld()))
	tree, err := ai.Compile[unit](ai.Action("Spawn", func(u *unit) ai.Status {
		u.ticks++
		f.world.RemoveEntity(u.Entity)
		return ai.Success
	}))
	f.must(err)
	f.must(f.Set("Spawner", tree))
	for range 70 {
		f.must(f.Give(f.world.NewEntity(), "Spawner"))
	}
	if err := f.Update(); err == nil || !strings.Contains(err.Error(), "and 69 more: panic: attempt to modify a locked world") {
		t.Errorf("got %v", err)
	}
	if left := len(f.Entities("Spawner")); left != 70 {
		t.Errorf("%d are left", left)
	}
}

func TestALateListenerMayLookAtTreesDuringARemoval(t *testing.T) {
	f := newField(t, new(arche.NewWorld()))
	gone, kept := f.world.NewEntity(), f.world.NewEntity()
	f.must(f.Give(gone, "One"))
	f.must(f.Give(kept, "One"))
	f.must(f.Update())
	f.world.SetListener(new(listener.NewCallback(func(_ *arche.World, e arche.EntityEvent) { f.Find(e.Entity) }, event.EntityRemoved)))
	f.world.RemoveEntity(gone)
	f.must(f.Update())
	if got := f.Entities("One"); len(got) != 1 || got[0] != kept || f.Give(gone, "Two") == nil {
		t.Errorf("the tree has %v, or one that is gone was given another", got)
	}
}
