package formula

import (
	"cmp"
	"math/big"
	"math/bits"
	"strconv"
	"strings"

	"traitsmith/rules/words"
)

// Number is an exact fraction in its lowest terms. The zero value is 0.
type Number struct {
	top   int64
	below int64 // the denominator less 1, or −1 for a result that is too large to hold
}

const largest = 1e18 // of a numerator or a denominator, so that the sum of two fits

var tooLarge = Number{below: -1}

// Whole makes a number of an integer.
func Whole(n int) Number { return Number{top: int64(n)} }

// Truth is 1 or 0.
func Truth(holds bool) Number {
	if holds {
		return Whole(1)
	}
	return Number{}
}

// ParseNumber reads a decimal as people write it, such as "3", "+2" or "−1.5".
func ParseNumber(text string) (n Number, ok bool) {
	whole, decimals, _ := strings.Cut(strings.Replace(strings.TrimSpace(text), "−", "-", 1), ".")
	top, err := strconv.ParseInt(whole+decimals, 10, 64)
	if err != nil || len(decimals) > 18 || strings.ContainsAny(decimals, "+-") || top > largest || top < -largest {
		return Number{}, false
	}
	bottom := int64(1)
	for range decimals {
		bottom *= 10
	}
	return fraction(top, bottom), true
}

func fraction(top, bottom int64) Number {
	common := gcd(abs(top), bottom)
	top, bottom = top/common, bottom/common
	if abs(top) > largest || bottom > largest {
		return tooLarge
	}
	return Number{top, bottom - 1}
}

func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

func abs(n int64) int64 { return max(n, -n) }

func fits(a, b int64) bool {
	high, low := bits.Mul64(uint64(abs(a)), uint64(abs(b)))
	return high == 0 && low <= largest
}

func (a Number) bottom() int64 { return a.below + 1 }

// IsWhole reports whether the number is an integer.
func (a Number) IsWhole() bool { return a.below == 0 }

// True reports whether the number is anything but 0.
func (a Number) True() bool { return a.top != 0 }

func (a Number) negated() Number { return Number{-a.top, a.below} }

func (a Number) plus(b Number) Number {
	if a.IsWhole() && b.IsWhole() && abs(a.top+b.top) <= largest {
		return Number{top: a.top + b.top}
	}
	common := gcd(a.bottom(), b.bottom())
	forA := b.bottom() / common
	forB := a.bottom() / common
	if !fits(a.top, forA) || !fits(b.top, forB) || !fits(a.bottom(), forA) {
		return tooLarge
	}
	return fraction(a.top*forA+b.top*forB, a.bottom()*forA)
}

func (a Number) times(b Number) Number {
	switch {
	case !fits(a.top, b.top) || !fits(a.bottom(), b.bottom()):
		return tooLarge
	case a.IsWhole() && b.IsWhole():
		return Number{top: a.top * b.top}
	}
	return fraction(a.top*b.top, a.bottom()*b.bottom())
}

// inverse is 1 over a number that is not 0.
func (a Number) inverse() Number {
	return Number{a.bottom() * int64(cmp.Compare(a.top, 0)), abs(a.top) - 1}
}

func (a Number) compare(b Number) int {
	if fits(a.top, b.bottom()) && fits(b.top, a.bottom()) {
		return cmp.Compare(a.top*b.bottom(), b.top*a.bottom())
	}
	return big.NewRat(a.top, a.bottom()).Cmp(big.NewRat(b.top, b.bottom()))
}

// Down is the number rounded down.
func (a Number) Down() int {
	if a.IsWhole() {
		return int(a.top)
	}
	floor := a.top / a.bottom()
	if a.top%a.bottom() < 0 {
		floor--
	}
	return int(floor)
}

func (a Number) up() int { return -a.negated().Down() }

// nearest takes halves up.
func (a Number) nearest() int {
	floor := a.Down()
	if 2*(a.top-int64(floor)*a.bottom()) >= a.bottom() {
		return floor + 1
	}
	return floor
}

// String writes a decimal where that is exact, and otherwise a fraction such as 1/3. It has a true minus sign.
func (a Number) String() string {
	if a.IsWhole() {
		return words.Number(int(a.top))
	}
	exact := big.NewRat(a.top, a.bottom())
	text := exact.RatString()
	if decimals, ends := exact.FloatPrec(); ends {
		text = exact.FloatString(decimals)
	}
	return strings.Replace(text, "-", "−", 1)
}

// Times is so many of a number.
func (a Number) Times(count int) Number { return a.times(Whole(count)) }
