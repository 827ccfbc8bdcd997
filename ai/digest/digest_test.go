package digest_test

import (
	"reflect"
	"testing"
	"unsafe"

	"github.com/porta/porta/ai/digest"
)

type pack struct {
	flag  bool
	count int64
	name  string
	items []string
	tags  map[string]*pack
	extra any
	next  *pack
	use   func()
	timer *stopwatch
}

type stopwatch struct{ elapsed int }

func (*stopwatch) OpaqueToDigest() {}

func newPack() *pack {
	p := &pack{count: 1, name: "a", items: []string{"b", "c"}, extra: 2, timer: &stopwatch{}, tags: map[string]*pack{}}
	for _, key := range []string{"d", "e", "f", "g", "h"} {
		p.tags[key] = &pack{name: key, next: p}
	}
	p.next = p
	return p
}

func sum(value any) uint64 {
	d := digest.New()
	d.Add(value)
	return d.Sum()
}

func TestEqualValuesHashAlike(t *testing.T) {
	want := sum(newPack())
	for range 20 { // Maps are walked in another order each time.
		p := newPack()
		p.timer.elapsed = 5
		*(*byte)(unsafe.Add(unsafe.Pointer(p), 1)) = 0xff // Padding.
		if sum(p) != want {
			t.Fatal("an equal value has another hash")
		}
	}
}

func TestEveryChangeShows(t *testing.T) {
	seen := map[uint64]string{sum(newPack()): "nothing"}
	for name, change := range map[string]func(*pack){
		"flag":      func(p *pack) { p.flag = true },
		"count":     func(p *pack) { p.count++ },
		"name":      func(p *pack) { p.name = "z" },
		"item":      func(p *pack) { p.items[1] = "z" },
		"boundary":  func(p *pack) { p.items = []string{"bc", ""} },
		"map value": func(p *pack) { p.tags["f"].count++ },
		"map key":   func(p *pack) { p.tags["z"] = nil },
		"boxed":     func(p *pack) { p.extra = 3 },
		"its type":  func(p *pack) { p.extra = uint(2) },
		"link":      func(p *pack) { p.next = p.tags["d"] },
		"function":  func(p *pack) { p.use = func() {} },
	} {
		p := newPack()
		change(p)
		if other, clash := seen[sum(p)]; clash {
			t.Errorf("changing %s hashes as changing %s", name, other)
		}
		seen[sum(p)] = name
	}
}

func TestIsPlain(t *testing.T) {
	for value, want := range map[any]bool{1: true, [2]struct{ a, b float32 }{}: true, struct{}{}: true, "": false, [1]struct{ p *stopwatch }{}: false} {
		if got := digest.IsPlain(reflect.TypeOf(value)); got != want {
			t.Errorf("%T: got %v", value, got)
		}
	}
}
