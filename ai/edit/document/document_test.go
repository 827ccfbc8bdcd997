package document

import (
	"bytes"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/porta/porta/ai"
)

const sample = `<root>
  <BehaviorTree ID="T">
    <Sequence _x='1'>
      <!-- é -->
      <A p = 'a < b' /> <!-- after -->
      <Script code="x := 1;
                    y := 2"/>
      <Inverter/>
    </Sequence>
  </BehaviorTree>
</root>
`

func TestAnEditChangesOnlyItsOwnLines(t *testing.T) {
	sequence, a, script, inverter := Path{0, 0}, Path{0, 0, 0}, Path{0, 0, 1}, Path{0, 0, 2}
	const aLines = "      <!-- é -->\n      <A p = 'a < b' /> <!-- after -->\n"
	const scriptLines = "<Script code=\"x := 1;\n                    y := 2\"/>"
	keepAll := func(string) bool { return true }
	type edit = func(*Document) (*Document, error)
	for name, test := range map[string]struct {
		edit    edit
		changes []string // Pairs of old and new.
	}{
		"set": {func(d *Document) (*Document, error) { return d.Set(a, "p", `"it's" & so`) },
			[]string{"'a < b'", `'"it&apos;s" &amp; so'`}},
		"set another": {func(d *Document) (*Document, error) { return d.Set(a, "q", "2") }, []string{"b' />", "b' q='2' />"}},
		"unset":       {func(d *Document) (*Document, error) { return d.Unset(a, "p") }, []string{" p = 'a < b'", ""}},
		"insert first": {func(d *Document) (*Document, error) { return d.Insert(a, Node("B")) },
			[]string{aLines, "      <B/>\n" + aLines}},
		"insert next": {func(d *Document) (*Document, error) { return d.Insert(script, Node("B")) },
			[]string{aLines, aLines + "      <B/>\n"}},
		"insert into": {func(d *Document) (*Document, error) { return d.Insert(inverter.Child(0), Node("B")) },
			[]string{"<Inverter/>", "<Inverter>\n        <B/>\n      </Inverter>"}},
		"delete":                 {func(d *Document) (*Document, error) { return d.Delete(inverter) }, []string{"      <Inverter/>\n", ""}},
		"delete beside comments": {func(d *Document) (*Document, error) { return d.Delete(a) }, []string{"<A p = 'a < b' /> ", ""}},
		"move": {func(d *Document) (*Document, error) { return d.Move(a, sequence.Child(3)) },
			[]string{aLines, "", "<Inverter/>\n", "<Inverter/>\n" + aLines}},
		"wrap": {func(d *Document) (*Document, error) { return d.Wrap(script, "Repeat", ai.Attr{Port: "n", Value: "2"}) },
			[]string{scriptLines, "<Repeat n=\"2\">\n        " + scriptLines + "\n      </Repeat>"}},
		"replace": {func(d *Document) (*Document, error) {
			return d.Replace(sequence, "Fallback", keepAll)
		},
			[]string{"Sequence", "Fallback"}},
		"extract": {func(d *Document) (*Document, error) { return d.Extract(inverter, "U") },
			[]string{"<Inverter/>", `<SubTree ID="U"/>`,
				"</root>", "\n  <BehaviorTree ID=\"U\">\n    <Inverter/>\n  </BehaviorTree>\n</root>"}},
	} {
		want := strings.NewReplacer(test.changes...).Replace(sample)
		for form, save := range forms(t) {
			d, err := Parse("t.xml", save(sample))
			if err == nil {
				d, err = test.edit(d)
			}
			if err != nil {
				t.Errorf("%s, %s: %v", name, form, err)
			} else if !bytes.Equal(d.Bytes(), save(want)) {
				t.Errorf("%s, %s:\n%s", name, form, d.Text)
			}
		}
	}
}

// forms are the ways in which people's editors save a text.
func forms(t *testing.T) map[string]func(string) []byte {
	in := func(e encoding.Encoding, head string, swaps ...string) func(string) []byte {
		return func(text string) []byte {
			data, err := e.NewEncoder().Bytes([]byte(head + strings.NewReplacer(swaps...).Replace(text)))
			if err != nil {
				t.Fatal(err)
			}
			return data
		}
	}
	return map[string]func(string) []byte{
		"plain":       in(encoding.Nop, ""),
		"tabs and CR": in(encoding.Nop, "", "  ", "\t", "\n", "\r"),
		"Notepad":     in(unicode.UTF8BOM, "", "\n", "\r\n"),
		"UTF-16LE":    in(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), `<?xml version="1.0" encoding="UTF-16"?>`, "\n", "\r\n"),
		"UTF-16BE":    in(unicode.UTF16(unicode.BigEndian, unicode.UseBOM), ""),
		"Latin-1":     in(charmap.ISO8859_1, `<?xml version="1.0" encoding="ISO-8859-1"?>`),
	}
}

func TestWhatCannotBeWrittenIsRefused(t *testing.T) {
	d, _ := Parse("t.xml", []byte(sample))
	whole := forms(t)["UTF-16BE"]("<root><!-- ? --></root>")
	halfCharacter, _ := Parse("t.xml", bytes.Replace(whole, []byte("\x00?"), []byte("\xd8\x00"), 1))
	for want, edit := range map[string]func() (*Document, error){
		"cannot be a name":       func() (*Document, error) { return d.Set(Path{0}, `a="b`, "1") },
		"cannot be written":      func() (*Document, error) { return d.Set(Path{0}, "a", "\x01") },
		"into itself":            func() (*Document, error) { return d.Move(Path{0, 0}, Path{0, 0, 2, 0}) },
		"wrong for its encoding": func() (*Document, error) { return halfCharacter.Set(nil, "a", "1") },
	} {
		if _, err := edit(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// FuzzEdits holds that no file makes an edit panic, and that one which works does what it says.
func FuzzEdits(f *testing.F) {
	f.Add([]byte(sample), "a<b>=", uint8(3))
	f.Add([]byte(`<root><T><S a="1"b='2'><A/><!-- -- --><B></B></S></T></root>`), "'\"\n", uint8(2))
	f.Fuzz(func(t *testing.T, data []byte, value string, pick uint8) {
		d, err := Parse("t.xml", data)
		if err != nil {
			return
		}
		all := paths(d, nil)
		if len(all) < 2 {
			return
		}
		path := all[1+int(pick)%(len(all)-1)]
		if set, err := d.Set(path, "fuzzed", value); err == nil {
			if got, _ := set.At(path).Attr("fuzzed"); got.Value != value && strings.HasPrefix(set.Text, "<root") {
				t.Errorf("set %q, and got %q", value, got.Value)
			}
		}
		size := len(paths(d, path))
		counts := func(more int) func(*Document, error) {
			return func(edited *Document, err error) {
				if err == nil && len(paths(edited, nil)) != len(all)+more {
					t.Errorf("want %d more elements:\n%s", more, edited.Text)
				}
			}
		}
		counts(-size)(d.Delete(path))
		counts(-1)(d.Unwrap(path))
		counts(1)(d.Wrap(path, "W"))
		counts(2)(d.Extract(path, "X"))
		counts(size)(d.Insert(path.Child(0), d.Copy(path)))
		counts(0)(d.Move(path, Path{0}))
		counts(0)(d.Replace(path, "R", func(string) bool { return false }))
	})
}

func paths(d *Document, top Path) []Path {
	all := []Path{top}
	for i := range d.At(top).Children {
		all = append(all, paths(d, top.Child(i))...)
	}
	return all
}
