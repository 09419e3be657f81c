// Package formulatest reads a working as a person would, for tests. It shares no code with the formulas.
package formulatest

import (
	"math/big"
	"regexp"
	"slices"
	"strings"
)

var (
	signs = regexp.MustCompile(`(?:\(|, )(?:rounded up|rounded down|rounded to the nearest)\)?|` +
		`, (?:raised|lowered) to |` +
		`(?:highest|lowest) of \(|\b(?:is not|equals|is (?:less|more) than|is at (?:most|least)|not|and|or)\b|` +
		`−?\d+(?:\.\d+)?|[-+−×÷/(),]`)
	hyphen      = regexp.MustCompile(`(\pL)-(\pL)`)
	comparisons = []string{"equals", "is not", "is less than", "is more than", "is at most", "is at least"}
	// operators lists them from the loosest. "not" stands before its term.
	operators = [][]string{{"or"}, {"and"}, {"not"}, comparisons, {"+", "−"}, {"×", "÷", "/"}}
)

// Read does the arithmetic of a working by the usual rules, and gives its result as a decimal or a fraction.
// Words are labels, and brackets that follow a number hold a reason.
func Read(working string) string {
	r := &reader{signs.FindAllString(hyphen.ReplaceAllString(working, "$1$2"), -1)}
	result := r.remarked()
	if len(r.signs) > 0 {
		return "unread: " + strings.Join(r.signs, " ")
	}
	if decimals, ends := result.FloatPrec(); ends {
		return result.FloatString(decimals)
	}
	return result.RatString()
}

type reader struct{ signs []string }

func (r *reader) takes(wanted ...string) (sign string) {
	if len(r.signs) > 0 && slices.Contains(wanted, r.signs[0]) {
		sign = r.signs[0]
		r.signs = r.signs[1:]
	}
	return sign
}

func (r *reader) remarked() *big.Rat {
	for n := r.terms(0); ; {
		if r.takes(", raised to ", ", lowered to ") != "" {
			n = r.terms(len(operators) - 1)
		} else if how := r.takes(roundings...); how != "" {
			n = round(n, how)
			if strings.HasSuffix(how, ")") {
				r.signs = slices.Insert(r.signs, 0, ")")
			}
		} else {
			return n
		}
	}
}

func (r *reader) terms(level int) (n *big.Rat) {
	switch {
	case level == len(operators):
		return r.operand()
	case operators[level][0] == "not" && r.takes("not") != "":
		return truth(r.terms(level).Sign() == 0)
	case operators[level][0] == "+" && r.takes("−") != "":
		n = new(big.Rat).Neg(r.terms(level + 1))
	default:
		n = r.terms(level + 1)
	}
	for {
		if sign := r.takes(operators[level]...); sign != "" {
			n = apply(sign, n, r.terms(level+1))
		} else if level < len(operators)-1 {
			return n
		} else if how := r.takes("(rounded up)", "(rounded down)", "(rounded to the nearest)"); how != "" {
			n = round(n, how)
		} else if !r.skipReason() {
			return n
		}
	}
}

func (r *reader) skipReason() bool {
	if r.takes("(") == "" {
		return false
	}
	for depth := 1; depth > 0; r.signs = r.signs[1:] {
		depth += strings.Count(r.signs[0], "(") - strings.Count(r.signs[0], ")")
	}
	return true
}

func (r *reader) operand() *big.Rat {
	opening := r.takes("(", "highest of (", "lowest of (")
	if opening == "" {
		n, _ := new(big.Rat).SetString(strings.Replace(r.takes(r.signs[0]), "−", "-", 1))
		return n
	}
	terms := []*big.Rat{r.remarked()}
	for r.takes(",") != "" {
		terms = append(terms, r.remarked())
	}
	r.takes(")")
	if opening == "lowest of (" {
		return slices.MinFunc(terms, (*big.Rat).Cmp)
	}
	return slices.MaxFunc(terms, (*big.Rat).Cmp)
}

func truth(holds bool) *big.Rat {
	if holds {
		return big.NewRat(1, 1)
	}
	return new(big.Rat)
}

func apply(sign string, a, b *big.Rat) *big.Rat {
	switch order := a.Cmp(b); {
	case sign == "+":
		return new(big.Rat).Add(a, b)
	case sign == "−":
		return new(big.Rat).Sub(a, b)
	case sign == "×" || b.Sign() == 0 && (sign == "÷" || sign == "/"):
		return new(big.Rat).Mul(a, b)
	case sign == "÷" || sign == "/":
		return new(big.Rat).Quo(a, b)
	default:
		holds := map[string]bool{
			"or":           a.Sign() != 0 || b.Sign() != 0,
			"and":          a.Sign() != 0 && b.Sign() != 0,
			"equals":       order == 0,
			"is not":       order != 0,
			"is less than": order < 0,
			"is more than": order > 0,
			"is at most":   order <= 0,
			"is at least":  order >= 0,
		}
		return truth(holds[sign])
	}
}

func round(n *big.Rat, how string) *big.Rat {
	floor := func(n *big.Rat) *big.Rat { return new(big.Rat).SetInt(new(big.Int).Div(n.Num(), n.Denom())) }
	switch {
	case strings.Contains(how, "nearest"):
		return floor(new(big.Rat).Add(n, big.NewRat(1, 2)))
	case strings.Contains(how, "up") && !n.IsInt():
		return floor(new(big.Rat).Add(n, big.NewRat(1, 1)))
	}
	return floor(n)
}

var roundings = []string{
	", rounded up", ", rounded down", ", rounded to the nearest",
	", rounded up)", ", rounded down)", ", rounded to the nearest)",
}
