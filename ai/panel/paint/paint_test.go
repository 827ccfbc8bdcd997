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
			if !cell.In(a.image.Bounds()) || cell.Overlaps(glyphRoom()) {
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
	got := c.Wrap("aaaa aaaa\naaaaaaaa", c.Width("aaaaaa", font), font)
	if !slices.Equal(got, []string{"aaaa", "aaaa", "aaaaaa", "aa"}) {
		t.Errorf("%q", got)
	}
}

func TestTextAllocatesNothing(t *testing.T) {
	c := newTestCanvas(t)
	allocations := testing.AllocsPerRun(10, func() {
		room := R(0, 0, 90, 200)
		c.Text("Too long for its room, so it is cut short", room, Font(12, White).Bold().Centred())
		c.Paragraph("Several lines, with a letter that the font lacks: 門\nand another paragraph.", &room, Font(14, White))
		c.vertices, c.indices = c.vertices[:0], c.indices[:0]
	})
	if allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestGlyphsOfEverySizeStayInTheirRoom(t *testing.T) {
	const text = "W@j"
	c := newTestCanvas(t)
	small := c.Width(text, Font(12, White))
	for size := 100.0; size < 2*mostPixels; size += 10 {
		c.Width(text, Font(size, White))
		for key, g := range c.glyphs.kept {
			if !g.cell.In(glyphRoom()) {
				t.Fatalf("%+v is at %v", key, g.cell)
			}
		}
	}
	if _, kept := c.glyphs.kept[c.glyphKey('W', Font(12, White))]; kept || c.Width(text, Font(12, White)) != small {
		t.Error("old glyphs should be forgotten, and come back the same")
	}
}
