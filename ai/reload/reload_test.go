package reload_test

import (
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"github.com/porta/porta/ai/btxml"
	"github.com/porta/porta/ai/reload"
)

func TestASaveIsReportedOnceItHasSettled(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		disk := fstest.MapFS{}
		save := func(name, text string) { disk[name] = &fstest.MapFile{Data: []byte(text), ModTime: time.Now()} }
		save("a.xml", `<root><include path="parts/b.inc"/><include path="later.xml.part"/></root>`)
		save("parts/b.inc", "<root/>")
		folder := reload.Watch(disk)
		_, _ = btxml.LoadDir[int](folder, ".") // It fails, for want of the second include.

		// reports plays a second's frames, with something done before each.
		reports := func(each func(frame int)) (count int) {
			for frame := range 60 {
				time.Sleep(time.Second / 60)
				if each(frame); folder.Changed() {
					count++
				}
			}
			return count
		}
		once := func(do func()) func(int) {
			return func(frame int) {
				if frame == 0 {
					do()
				}
			}
		}
		for _, c := range []struct {
			what string
			each func(int)
			want int
		}{
			{"nothing", func(int) {}, 0},
			{"an include with another extension", once(func() { save("parts/b.inc", "<root/>") }), 1},
			{"the missing include", once(func() { save("later.xml.part", "<root/>") }), 1},
			{"a new file", once(func() { save("c.xml", "<root/>") }), 1},
			{"a swap file", once(func() { save(".a.xml.swp", "") }), 0},
			{"a file that is not read", func(int) { save("parts/log", "") }, 0},
			{"a file that is still being written", func(int) { save("a.xml", "<ro") }, 0},
			{"that file, now at rest", func(int) {}, 1},
			{"the loss of everything", once(func() { clear(disk) }), 1},
		} {
			if got := reports(c.each); got != c.want {
				t.Errorf("%s: reported %d times", c.what, got)
			}
		}
	})
}
