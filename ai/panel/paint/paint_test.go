package paint

import (
	"slices"
	"testing"

	"github.com/porta/porta/assets"
)

func newTestCanvas(t *testing.T) *Canvas {
	c := NewCanvas()
	if err := c.AddSprites(assets.FS(), "sprites"); err != nil {
		t.Fatal(err)
	}
	return c
}

func TestEverySpriteFitsTheAtlasAtEverySize(t *testing.T) {
	a := newTestCanvas(t).atlas
	for name, s := range a.sprites {
		for size := range sizes {
			cell := a.place(size)
			if !cell.In(a.image.Bounds()) {
				t.Fatalf("no room for %s at size %d", name, size)
			}
			if size == 1 && slices.Max(rasterise(s.icon, cell).Pix) == 0 {
				t.Errorf("%s is blank", name)
			}
		}
	}
}

func TestIndicesDoNotWrap(t *testing.T) {
	c := newTestCanvas(t)
	for range 20_000 {
		c.Fill(R(0, 0, 1, 1), White)
	}
	if highest := slices.Max(c.indices); int(highest) != len(c.vertices)-1 || highest < 1<<16 {
		t.Errorf("the highest index is %d of %d vertices", highest, len(c.vertices))
	}
}

func TestWrapBreaksAtSpacesOrElseAnywhere(t *testing.T) {
	c, font := newTestCanvas(t), Font(12, White)
	if got := c.Wrap("aaaa aaaa\naaaaaaaa", c.Width("aaaaaa", font), font); !slices.Equal(got, []string{"aaaa", "aaaa", "aaaaaa", "aa"}) {
		t.Errorf("%q", got)
	}
}
