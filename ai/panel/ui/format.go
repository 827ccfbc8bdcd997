package ui

import (
	"fmt"
	"strconv"
	"time"

	"github.com/dustin/go-humanize"
)

// Count writes a number with commas.
func Count[N int | int64](n N) string { return humanize.Comma(int64(n)) }

// Short writes a count in at most four characters or so.
func Short[N int | int64](n N) string {
	switch x := float64(n); {
	case x < 1000:
		return strconv.Itoa(int(n))
	case x < 9950:
		return fmt.Sprintf("%.1fk", x/1e3)
	case x < 999_500:
		return fmt.Sprintf("%.0fk", x/1e3)
	default:
		return fmt.Sprintf("%.1fM", x/1e6)
	}
}

// Duration writes a short time to about three digits.
func Duration(d time.Duration) string {
	switch {
	case d < time.Microsecond:
		return fmt.Sprintf("%d ns", d)
	case d < 999*time.Microsecond:
		return fmt.Sprintf("%.3g µs", float64(d)/1e3)
	case d < 999*time.Millisecond:
		return fmt.Sprintf("%.3g ms", float64(d)/1e6)
	}
	return fmt.Sprintf("%.1f s", d.Seconds())
}
