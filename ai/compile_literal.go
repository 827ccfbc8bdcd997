package ai

import (
	"encoding"
	"errors"
	"math"
	"reflect"
	"strconv"
	"strings"
)

type noLiterals struct{}

func (noLiterals) Error() string { return "this type has no literals; give it a {key}" }

// parseInto reads a literal into what target points at.
func parseInto(target any, text string) error {
	if custom, ok := target.(encoding.TextUnmarshaler); ok {
		return custom.UnmarshalText([]byte(text))
	}
	v, trimmed := reflect.ValueOf(target).Elem(), strings.TrimSpace(text)
	switch {
	case v.Kind() == reflect.String:
		v.SetString(text)
	case v.Kind() == reflect.Bool:
		b, err := strconv.ParseBool(trimmed)
		if err != nil {
			return errors.New("it must be true or false")
		}
		v.SetBool(b)
	case v.CanInt():
		i, err := strconv.ParseInt(trimmed, 10, v.Type().Bits())
		v.SetInt(i)
		return numberError(err, "it must be a whole number")
	case v.CanUint():
		u, err := strconv.ParseUint(trimmed, 10, v.Type().Bits())
		v.SetUint(u)
		return numberError(err, "it must be a whole number, 0 or more")
	case v.CanFloat():
		x, err := strconv.ParseFloat(trimmed, v.Type().Bits())
		if err == nil && (math.IsNaN(x) || math.IsInf(x, 0)) {
			err = strconv.ErrSyntax
		}
		v.SetFloat(x)
		return numberError(err, "it must be a number, such as 0.5")
	default:
		return noLiterals{}
	}
	return nil
}

func numberError(err error, wanted string) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, strconv.ErrRange):
		return errors.New("the number is out of range")
	}
	return errors.New(wanted)
}

// equal compares as BehaviorTree.CPP's Switch does: reals within a tolerance,
// and text as numbers if both sides are numbers.
func equal[T any](a, b *T) bool {
	switch x := any(a).(type) {
	case *float64:
		return near(*x, *any(b).(*float64))
	case *float32:
		return near(float64(*x), float64(*any(b).(*float32)))
	case *string:
		y := any(b).(*string)
		return *x == *y || near(numberIn(*x), numberIn(*y))
	}
	return any(*a) == any(*b)
}

func near(a, b float64) bool { return math.Abs(a-b) <= 1.2e-7 }

// numberIn is the number that text spells, or NaN.
func numberIn(text string) float64 {
	// A failed parse allocates its error, so words are turned away first.
	if strings.Trim(text, "0123456789+-.eE") == "" && strings.ContainsAny(text, "0123456789") {
		if x, err := strconv.ParseFloat(text, 64); err == nil {
			return x
		}
	}
	return math.NaN()
}
