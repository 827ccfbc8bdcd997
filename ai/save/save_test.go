package save_test

import (
	"bytes"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/porta/porta/ai/save"
)

type link struct {
	next *link
	name string
}

type everything struct {
	flag    bool
	small   int8
	ratio   float32
	grid    [2][2]uint16
	words   []string
	none    []int
	empty   []int
	scores  map[string][]int
	held    any
	when    time.Time
	a, b    *link
	skipped func() `save:"-"`
}

func sample() everything {
	ring := &link{name: "ring"}
	ring.next = ring
	return everything{
		true, -3, 0.5, [2][2]uint16{{1, 2}, {3, 4}}, []string{"", "é"}, nil, []int{}, map[string][]int{"a": {1}, "b": nil},
		7, time.Date(2020, 1, 2, 3, 4, 5, 6, time.UTC), ring, ring, nil,
	}
}

func throughFile[To, From any](t *testing.T, values []From) ([]To, *save.Decoder) {
	t.Helper()
	var e save.Encoder
	var file bytes.Buffer
	var column *save.Column
	if err := save.Write(&file, "test", &e, e.Column(save.Slice(values))); err != nil {
		t.Fatal(err)
	}
	d, err := save.Read(&file, "test", &column)
	if err != nil {
		t.Fatal(err)
	}
	return d.Decode[To](column, len(values)), d
}

func TestEveryKindOfValueComesBackAndIsItsOwn(t *testing.T) {
	original := []everything{sample(), {}}
	loaded, d := throughFile[everything](t, original)
	var copier save.Copier
	var copied []everything
	copier.Begin(true)
	copier.CopySlice(&copied, original)
	if d.Err() != nil || copier.End() != nil {
		t.Fatal(d.Err(), copier.End())
	}
	original[0].words[0], original[0].scores["a"][0], original[0].a.name = "changed", 9, "changed"
	for _, got := range [][]everything{loaded, copied} {
		if !reflect.DeepEqual(got, []everything{sample(), {}}) || got[0].a != got[0].b || got[0].a.next != got[0].a {
			t.Errorf("got %+v", got)
		}
	}
}

func TestFieldsGoByName(t *testing.T) {
	type before struct{ gone, kept, retyped int }
	type after struct {
		added, kept int
		retyped     string
	}
	got, d := throughFile[after](t, []before{{1, 2, 3}})
	fresh, dropped := strings.Join(d.Fresh, ","), strings.Join(d.Dropped, ",")
	if got[0] != (after{added: 0, kept: 2, retyped: ""}) || !strings.Contains(fresh, ".added") || !strings.Contains(fresh, ".retyped") || !strings.Contains(dropped, ".gone") {
		t.Errorf("got %v, with %s fresh and %s dropped", got, fresh, dropped)
	}
}

func TestAFieldOfAnotherNumberTypeKeepsItsValuesIfAllFit(t *testing.T) {
	type before struct {
		gold, debt int32
		speed      float32
		share      float64
	}
	type after struct {
		gold         float64
		debt         uint64
		speed, share int
	}
	got, d := throughFile[after](t, []before{{7, 1, 3, 1}, {-8, -1, 4, 0.5}})
	fresh := strings.Join(d.Fresh, ",")
	if got[0] != (after{gold: 7, debt: 0, speed: 3, share: 0}) || got[1] != (after{gold: -8, speed: 4}) ||
		fresh != "the field save_test.after.debt,the field save_test.after.share" {
		t.Errorf("got %v, with %s fresh", got, fresh)
	}
}

func TestAnInterfaceThatHoldsAStructIsAnError(t *testing.T) {
	var e save.Encoder
	err := save.Write(&bytes.Buffer{}, "test", &e, e.Column(save.Slice([]everything{{held: link{}}})))
	if err == nil || !strings.Contains(err.Error(), "save_test.link") {
		t.Errorf("got %v", err)
	}
}

func TestAStructThatEmbedsAMarshalerKeepsItsOtherFields(t *testing.T) {
	type stamped struct {
		time.Time
		gold int
	}
	want := stamped{sample().when, 42}
	if got, _ := throughFile[stamped](t, []stamped{want}); got[0] != want {
		t.Errorf("got %v and %d", got[0].Time, got[0].gold)
	}
}

func TestAFieldThatIsLeftOutIsInASnapshotAndNotInAFile(t *testing.T) {
	type sprite struct {
		names   []string
		scratch [4096]byte `save:"-"`
	}
	many := make([]sprite, 10_000)
	many[5].scratch[0] = 1
	var copier save.Copier
	var copied []sprite
	copier.CopySlice(&copied, many)
	if loaded, d := throughFile[sprite](t, many); d.Err() != nil || loaded[5].scratch[0] != 0 || copied[5].scratch[0] != 1 || copied[5].names != nil {
		t.Error("it is where it should not be, or", d.Err())
	}
}
