package paint

// Color is 0xRRGGBBAA, not premultiplied.
type Color uint32

// The palette: a violet night, warm lamps, and a mint ghost.
const (
	Night  Color = 0x120f24ff
	Ink    Color = 0x1b1633ff
	Panel  Color = 0x1d1938ff
	Raised Color = 0x322b5aff
	Edge   Color = 0x4b4280ff
	Dim    Color = 0xa59dcbff
	Paper  Color = 0xf4efe2ff
	White  Color = 0xffffffff

	Amber  Color = 0xffc46bff
	Orange Color = 0xf58a4bff
	Red    Color = 0xff6478ff
	Pink   Color = 0xf59fd8ff
	Violet Color = 0xb08cf5ff
	Blue   Color = 0x6fa8f5ff
	Mint   Color = 0x9ff0dcff
	Green  Color = 0x6fd693ff
	Yellow Color = 0xf7ea7aff
)

func (c Color) channels() (r, g, b, a float32) {
	return float32(c>>24) / 255, float32(c>>16&255) / 255, float32(c>>8&255) / 255, float32(c&255) / 255
}

// RGBA implements color.Color.
func (c Color) RGBA() (r, g, b, a uint32) {
	a = uint32(c&255) * 257
	return uint32(c>>24) * a / 255, uint32(c>>16&255) * a / 255, uint32(c>>8&255) * a / 255, a
}

// Fade multiplies the opacity by a fraction.
func (c Color) Fade(opacity float64) Color {
	return c&^255 | Color(float64(c&255)*min(max(opacity, 0), 1))
}

// Mix goes a fraction of the way to another colour.
func (c Color) Mix(other Color, fraction float64) (mixed Color) {
	fraction = min(max(fraction, 0), 1)
	for shift := 0; shift < 32; shift += 8 {
		from, to := float64(c>>shift&255), float64(other>>shift&255)
		mixed |= Color(from+(to-from)*fraction) << shift
	}
	return mixed
}
