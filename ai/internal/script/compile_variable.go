package script

import (
	"math"
	"unsafe"
)

func (c *compiler) name(e *expr) value {
	if x, isEnum := c.scope.Enum(e.text); isEnum {
		return constant(Real, x)
	}
	symbol := c.scope.Lookup(e.text)
	if symbol.Kind == Unknown {
		c.unknowns++
		return value{}
	}
	return read(e, symbol)
}

// read is the value of a variable, which is a fault for the agents that have none.
func read(e *expr, symbol Symbol) value {
	variable, unset := symbol.Variable, errorAt(e.at, "%s has not been set yet", e.text)
	locate := func(b *Block, m Mask) (View, Mask) {
		values, known := variable.Read(b, m)
		b.Fail(m&^known, unset)
		return values, m & known
	}
	v := value{Type: symbol.Type, source: e, locate: locate}
	switch {
	case v.Kind == Text:
		v.text = readTexts(v.Type, locate)
	case v.Kind.IsNumber():
		v.number = readNumbers(e, v.Type, locate)
	}
	return v
}

//go:noinline
func readTexts(t Type, locate locator) textFormula {
	return func(b *Block, m Mask, out *Texts) {
		values, known := locate(b, m)
		if t.ByMethod {
			b.Each(known, func(lane int) { out[lane] = t.pointer(values, lane).(textual).String() })
			return
		}
		for lane := range known.Lanes {
			out[lane] = *(*string)(values.At(lane))
		}
	}
}

func readNumbers(e *expr, t Type, locate locator) Formula {
	if t.ByMethod {
		return func(b *Block, m Mask, out *Numbers) {
			values, known := locate(b, m)
			b.Each(known, func(lane int) { out[lane] = t.pointer(values, lane).(Number).Number() })
		}
	}
	load := layoutOf(t.Go.Kind()).load
	tooLarge := errorAt(e.at, "%s is 2^53 or more, too large to compute with", e.text)
	return func(b *Block, m Mask, out *Numbers) {
		values, known := locate(b, m)
		b.Fail(load(values, known, out), tooLarge)
	}
}

// A writer puts the values of the agents of m in some room, and fails those whose values do not fit.
type writer func(b *Block, m Mask, variable Variable)

func (c *compiler) writer(target *expr, t Type, v value) writer {
	switch {
	case v.Kind == Unknown:
		return nil
	case t.Kind == Opaque && v.Go == t.Go, t.ByMethod && v.Go == t.Go && v.locate != nil:
		return copier(t, v.locate)
	case t.Kind == Text && v.Kind == Text:
		return textWriter(target, t, v.text)
	case t.Kind.IsNumber() && v.Kind <= Text:
		if t.Kind == Integer && v.isConstant && v.constant != math.Trunc(v.constant) {
			c.errors = append(c.errors, notWhole(target, t, v.constant))
		}
		return numberWriter(target, t, c.asNumber(v, target.text))
	}
	c.reject(v.source.at, "%s is %v, and cannot be given %v; use another key", target.text, t, v.Type)
	return nil
}

// copier is for a value of the variable's own type.
//
//go:noinline
func copier(t Type, locate locator) writer {
	return func(b *Block, m Mask, variable Variable) {
		from, known := locate(b, m)
		to := variable.Room(b)
		for lane := range (known &^ b.Failed).Lanes {
			t.copy(to.At(lane), from.At(lane))
		}
	}
}

const badValue = "%s cannot be %#v: %v"

func textWriter(target *expr, t Type, formula textFormula) writer {
	return func(b *Block, m Mask, variable Variable) {
		texts := b.texts.push()
		formula(b, m, texts)
		to := variable.Room(b)
		b.Each(m, func(lane int) {
			if err := t.storeText(b, to.At(lane), texts[lane]); err != nil {
				b.Fail(only(lane), errorAt(target.at, badValue, target.text, texts[lane], err))
			}
		})
		b.texts.pop(1)
	}
}

// storeText reads a text as a literal would be read: into a zero value, which is kept only if that works.
func (t Type) storeText(b *Block, to unsafe.Pointer, text string) error {
	if !t.ByMethod {
		*(*string)(to) = text
		return nil
	}
	blank := b.blank(t.Go)
	b.bytes = append(b.bytes[:0], text...)
	err := blank.Interface().(textual).UnmarshalText(b.bytes)
	if err == nil {
		t.copy(to, blank.UnsafePointer())
	}
	return err
}

func numberWriter(target *expr, t Type, formula Formula) writer {
	store := layoutOf(t.Go.Kind()).store
	return func(b *Block, m Mask, variable Variable) {
		numbers := b.numbers.push()
		formula(b, m, numbers)
		to := variable.Room(b)
		if t.ByMethod || t.Members != nil {
			b.Each(m, func(lane int) {
				if err := t.admit(to, lane, numbers[lane]); err != nil {
					b.Fail(only(lane), errorAt(target.at, badValue, target.text, numbers[lane], err))
				}
			})
		}
		if !t.ByMethod {
			if refused := store(to, m&^b.Failed, numbers); refused != 0 {
				b.Fail(refused, notWhole(target, t, numbers[refused.lowestLane()]))
			}
		}
		b.numbers.pop(1)
	}
}

// admit stores a number by the type's method, or else checks that it is a member of the enum.
func (t Type) admit(to View, lane int, x float64) error {
	if t.ByMethod {
		return t.pointer(to, lane).(Number).SetNumber(x)
	}
	if !t.Members[x] {
		return errorAt(0, "no %v has that value", t.Go)
	}
	return nil
}

func notWhole(target *expr, t Type, x float64) *Error {
	if isWhole(x) || math.Abs(x) >= largestInteger {
		return errorAt(target.at, "%s cannot be %v, which is out of range for its type, %v", target.text, x, t.Go)
	}
	return errorAt(
		target.at,
		"%s is a whole number and cannot be %v; round the value, as ~~ does, or make it a real, as := 0.0 does",
		target.text,
		x,
	)
}
