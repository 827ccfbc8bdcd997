package save_test

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/porta/porta/ai/save"
)

type route []int

type scout struct {
	path   []int
	route  route
	seen   map[string]int
	legs   [][]int
	byName map[string][]int
	leader *scout
	count  *int
	gold   int
}

func copyOf[T any](t *testing.T, to *[]T, from []T, intoSnapshot bool) {
	t.Helper()
	var copier save.Copier
	copier.Begin(intoSnapshot)
	copier.CopySlice(to, from)
	if err := copier.End(); err != nil {
		t.Fatal(err)
	}
}

// copies has some values after a save and a load, and after a snapshot and a restore.
func copies[T any](t *testing.T, values []T) map[string][]T {
	t.Helper()
	loaded, d := throughFile[T](t, values)
	if d.Err() != nil {
		t.Fatal(d.Err())
	}
	var snapshot, restored []T
	copyOf(t, &snapshot, values, true)
	copyOf(t, &restored, snapshot, false)
	return map[string][]T{"loaded": loaded, "restored": restored}
}

func TestSharedMapsAndSlicesStayShared(t *testing.T) {
	path, seen := []int{1, 2}, map[string]int{}
	scouts := []scout{
		{path: path, seen: seen},
		{route: path, seen: seen, legs: [][]int{{1, 2}, path}, byName: map[string][]int{"home": path}},
	}
	for how, got := range copies(t, scouts) {
		got[0].path[0], got[0].seen["wolf"] = 7, 1
		other := got[1]
		if other.route[0] != 7 || other.legs[1][0] != 7 || other.byName["home"][0] != 7 || other.seen["wolf"] != 1 {
			t.Errorf("%s: a change did not reach %+v", how, other)
		}
		if other.legs[0][0] != 1 || path[0] != 1 || len(seen) != 0 {
			t.Errorf("%s: a change reached what was never shared", how)
		}
	}
}

func TestAMapOrASliceMayHoldItself(t *testing.T) {
	type knot struct {
		byName map[string]knot
		list   []knot
	}
	tied := knot{map[string]knot{}, make([]knot, 1)}
	tied.byName["self"], tied.list[0] = tied, tied
	for how, got := range copies(t, []knot{tied}) {
		got[0].byName["new"] = knot{}
		if inner := got[0].list[0].byName["self"]; len(inner.byName) != 2 || &inner.list[0] != &got[0].list[0] {
			t.Errorf("%s: it has come undone", how)
		}
	}
}

func TestSharingOutlastsTheRemovalOfOneSharersField(t *testing.T) {
	type before struct{ gone, a, b []int }
	type after struct{ a, b []int }
	shared := []int{4}
	got, _ := throughFile[after](t, []before{{shared, shared, shared}})
	if got[0].a[0] != 4 || &got[0].a[0] != &got[0].b[0] {
		t.Errorf("got %v", got)
	}
}

func TestWhatWasSharedInReusedMemoryIsParted(t *testing.T) {
	for _, intoSnapshot := range []bool{true, false} {
		shared := []int{1}
		to := []scout{{path: shared}, {path: shared, legs: [][]int{shared}}}
		copyOf(t, &to, []scout{{path: []int{1}}, {path: []int{1}, legs: [][]int{{1}}}}, intoSnapshot)
		to[0].path[0] = 9
		if to[1].path[0] != 1 || to[1].legs[0][0] != 1 {
			t.Errorf("into a snapshot %v: got %+v", intoSnapshot, to)
		}
	}
}

func TestAReferenceToAPartOfAnotherValueIsRefused(t *testing.T) {
	for want, tangle := range map[string]func(s []scout){
		"a *save_test.scout cannot be saved, since it refers into a []save_test.scout": func(s []scout) {
			s[0].leader = &s[1]
		},
		"a *int cannot be saved, since it refers into a save_test.scout": func(s []scout) {
			s[0].leader = &scout{}
			s[1].count = &s[0].leader.gold
		},
		"a *int cannot be saved, since it refers into a []int":  func(s []scout) { s[1].count = &s[0].path[0] },
		"a []int cannot be saved, since it refers into a []int": func(s []scout) { s[1].path = s[0].path[1:] },
	} {
		scouts := []scout{{path: []int{1, 2, 3}}, {}}
		tangle(scouts)
		var encoder save.Encoder
		var copier save.Copier
		copier.CopySlice(new([]scout), scouts)
		for _, err := range []error{copier.End(), save.Write(io.Discard, "test", &encoder, encoder.Column(save.Slice(scouts)))} {
			if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "keep an index") {
				t.Errorf("got %v, want %s", err, want)
			}
		}
	}
}

type atlas struct{ all, tail []int }

func (*atlas) Immutable() {}

func TestThePartsOfWhatNeverChangesMayOverlap(t *testing.T) {
	all := []int{1, 2, 3}
	for how, got := range copies(t, []*atlas{{all, all[1:]}}) {
		if got[0].all[1] != 2 || got[0].tail[0] != 2 {
			t.Errorf("%s: got %v", how, got[0])
		}
	}
}

func TestSlicesThatKeepTheirLengthsAreCopiedWithoutAllocating(t *testing.T) {
	path := []int{1, 2}
	scouts := []scout{{path: path, legs: [][]int{{3}, {}}}, {path: path}}
	var copier save.Copier
	var snapshot []scout
	allocations := testing.AllocsPerRun(10, func() {
		copier.Begin(true)
		copier.CopySlice(&snapshot, scouts)
		_ = copier.End()
		copier.Begin(false)
		copier.CopySlice(&scouts, snapshot)
		_ = copier.End()
	})
	if allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestSharingThatMakesNoSenseIsDamage(t *testing.T) {
	for name, shared := range map[string][]byte{
		"it is cut short":      {0},
		"there is no such row": {2, 1},
		"or object":            {0, 9},
		"the object is nil":    {0, 0},
		"or is not a slice":    {0, 1},
	} {
		var e save.Encoder
		var file bytes.Buffer
		e.Column(save.Slice([]*int{new(1)}))
		column := e.Column(save.Slice([][]int{{1}, {2}}))
		column.Shared = shared
		if err := save.Write(&file, "test", &e, column); err != nil {
			t.Fatal(err)
		}
		d, err := save.Read(&file, "test", &column)
		if err != nil {
			t.Fatal(err)
		}
		if got := d.Decode[[]int](column, 2); !errors.Is(d.Err(), save.ErrDamaged) {
			t.Errorf("%s: got %v, %v", name, got, d.Err())
		}
	}
}
