package script

import (
	"math"
	"reflect"
	"unsafe"
)

// A layout reads and writes numbers that are stored as one Go type.
type layout struct {
	load func(from View, m Mask, out *Numbers) (tooLarge Mask)
	// store returns the agents whose number the type cannot hold.
	store func(to View, m Mask, in *Numbers) (refused Mask)
	// within makes a test of whether low ≤ x ≤ high, which works on the memory as it is. It may be nil.
	within func(low, high float64) rangeTest
}

func layoutOf(kind reflect.Kind) layout {
	switch kind {
	case reflect.Bool:
		return layout{loadNumbers[uint8], storeBools, integersWithin[uint8]}
	case reflect.Int8:
		return integers[int8]()
	case reflect.Int16:
		return integers[int16]()
	case reflect.Int32:
		return integers[int32]()
	case reflect.Int64:
		return integers[int64]()
	case reflect.Int:
		return integers[int]()
	case reflect.Uint8:
		return integers[uint8]()
	case reflect.Uint16:
		return integers[uint16]()
	case reflect.Uint32:
		return integers[uint32]()
	case reflect.Uint64:
		return layout{loadIntegers[uint64], storeIntegers[uint64], nil}
	case reflect.Uint, reflect.Uintptr:
		return layout{loadIntegers[uint], storeIntegers[uint], nil}
	case reflect.Float32:
		return layout{loadNumbers[float32], storeReals[float32], realsWithin[float32]}
	}
	return layout{loadNumbers[float64], storeReals[float64], realsWithin[float64]}
}

type integer interface {
	int8 | int16 | int32 | int64 | int | uint8 | uint16 | uint32 | uint64 | uint
}

type float interface{ float32 | float64 }

func integers[T integer]() layout {
	return layout{loadIntegers[T], storeIntegers[T], integersWithin[T]}
}

func loadNumbers[T integer | float](from View, m Mask, out *Numbers) (tooLarge Mask) {
	for lane := range m.Lanes {
		out[lane] = float64(*(*T)(from.At(lane)))
	}
	return 0
}

func loadIntegers[T integer](from View, m Mask, out *Numbers) (tooLarge Mask) {
	for lane := range m.Lanes {
		x := *(*T)(from.At(lane))
		out[lane] = float64(x)
		if unsafe.Sizeof(x) == 8 && math.Abs(out[lane]) >= largestInteger {
			tooLarge |= only(lane)
		}
	}
	return tooLarge
}

func isWhole(x float64) bool { return math.Abs(x) < largestInteger && x == float64(int64(x)) }

func storeIntegers[T integer](to View, m Mask, in *Numbers) (refused Mask) {
	for lane := range m.Lanes {
		if x := in[lane]; math.Abs(x) < largestInteger && float64(T(int64(x))) == x {
			*(*T)(to.At(lane)) = T(int64(x))
		} else {
			refused |= only(lane)
		}
	}
	return refused
}

func storeReals[T float](to View, m Mask, in *Numbers) (refused Mask) {
	for lane := range m.Lanes {
		*(*T)(to.At(lane)) = T(in[lane])
	}
	return 0
}

func storeBools(to View, m Mask, in *Numbers) (refused Mask) {
	for lane := range m.Lanes {
		*(*bool)(to.At(lane)) = in[lane] != 0
	}
	return 0
}

// pointer is the value of a lane as a *T, in an interface.
func (t Type) pointer(values View, lane int) any {
	return reflect.NewAt(t.Go, values.At(lane)).Interface()
}
