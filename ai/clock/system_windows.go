package clock

import (
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// System returns the finest clock that the platform has. On Windows that is the
// performance counter, since time.Now moves only about every millisecond.
func System() Clock {
	kernel := windows.NewLazySystemDLL("kernel32.dll")
	return &system{
		counter:   kernel.NewProc("QueryPerformanceCounter").Addr(),
		frequency: query(kernel.NewProc("QueryPerformanceFrequency").Addr()),
	}
}

type system struct {
	counter   uintptr
	frequency int64 // Counts a second.
}

func (s *system) Now() time.Duration {
	count := query(s.counter)
	seconds, rest := count/s.frequency, count%s.frequency // Apart, or nanoseconds would overflow.
	return time.Duration(seconds)*time.Second + time.Duration(rest*int64(time.Second)/s.frequency)
}

// query calls a function that writes one number and never fails.
func query(function uintptr) (result int64) {
	syscall.SyscallN(function, uintptr(unsafe.Pointer(&result)))
	return result
}
