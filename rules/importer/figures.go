package importer

import (
	"slices"
	"strings"
	"unicode"

	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/figure"
	"traitsmith/rules/words"
)

// figureLine is what a line of a stat block says, such as "4 HP, Armour 1, STR 8, dagger (d6)".
type figureLine struct {
	name    string // of the creature, if the line begins with that
	figures []written
	attacks []attack
	labels  []Field  // whose numbers follow on another line
	remarks []string // parts that were understood, and that say more, as "Armour 15 (mail)" does
	unknown []string

	beginsWell bool // its first part was understood
}

// written is a figure as the game's file would have it.
type written struct {
	Field
	text string
}

func (l *figureLine) hasVital() bool {
	return slices.ContainsFunc(l.figures, func(w written) bool { return w.isVital })
}

var plainSigns = strings.NewReplacer("−", "-", "–", "-", "‑", "-", "’", "'")

// readFigures reads a line. Numbers by themselves belong to the labels that are waiting from the lines above.
func (r *reader) readFigures(text string, waiting []Field) *figureLine {
	const longest, mostUnknown = 1000, 3 // a line that is longer, or that begins with so many unknown parts, is prose
	l := &figureLine{labels: waiting}
	if len(text) > longest {
		return l
	}
	for i, part := range parts(text, ",;|•·") {
		if len(l.unknown) == i && i >= mostUnknown {
			break
		}
		understood := mayHoldFigures(part) && r.readPart(l, part)
		if !understood {
			l.unknown = append(l.unknown, part)
		}
		l.beginsWell = l.beginsWell || i == 0 && understood
	}
	return l
}

// mayHoldFigures is false for most prose, and far quicker than reading it.
func mayHoldFigures(part string) bool {
	const mostWordsBeforeAFigure = 12
	start, _, _ := strings.Cut(part, "(")
	if at := strings.IndexFunc(start, unicode.IsDigit); at >= 0 {
		start = start[:at]
	}
	isSentence := strings.Contains(start, ". ") && strings.Count(start, " ") > 2
	return !isSentence && (strings.Count(start, " ") <= mostWordsBeforeAFigure || start == strings.ToUpper(start))
}

var afterName = words.Pattern(`^(\pL[^\d:()]*?(?: \d+)?)(?:(?: ?\(\d+\))?:| [-–—]|[.,;]| \() ?(.+?)$`)

// readNamedFigures reads a whole creature on one line, as in "Wolf: 6 HP, bite (d8)". It gives nil for any other line.
func (r *reader) readNamedFigures(text, bold string) *figureLine {
	const mostWords = 3
	name, rest := bold, strings.TrimPrefix(text, bold)
	if found := afterName().FindStringSubmatch(text); bold == "" && found != nil {
		name, rest = found[1], found[2]
	}
	name = strings.TrimRight(name, " :.,-–—")
	isName := name != "" && (bold != "" || isTitle(name) || len(strings.Fields(name)) <= mostWords)
	if !isName || hasDigit(name) && r.readFigures(name, nil).beginsWell {
		return nil
	}
	if field, _ := r.names.called(name); field.isFigure() && field.holds != aSkillOrTrait {
		return nil
	}
	if strings.Count(rest, ")") > strings.Count(rest, "(") {
		rest = strings.TrimRight(rest, ".")
		rest = strings.TrimSuffix(rest, ")")
	}
	l := r.readFigures(strings.TrimLeft(rest, " :.,-–—"), nil)
	isValue := func(w written) bool { return w.holds == aValue }
	isPlainlyNamed := isTitle(name) && strings.HasSuffix(strings.TrimSuffix(text, rest), ": ")
	isSure := l.hasVital() && (l.beginsWell || len(l.figures) > 1)
	if !isSure && !(isPlainlyNamed && slices.ContainsFunc(l.figures, isValue)) {
		return nil
	}
	l.name = name
	return l
}

// parts splits a text at some marks, apart from those in brackets and those within a number.
func parts(text, marks string) (all []string) {
	depth, start := 0, 0
	add := func(end int) {
		if part := strings.Trim(text[start:end], " ."); part != "" {
			all = append(all, part)
		}
	}
	for i, letter := range text {
		inNumber := letter == ',' && i > 0 && hasDigit(text[i-1:i]) && thousandsFollow().MatchString(text[i:])
		switch {
		case letter == '(' || letter == '[':
			depth++
		case letter == ')' || letter == ']':
			depth = max(depth-1, 0)
		case depth == 0 && !inNumber && strings.ContainsRune(marks, letter):
			add(i)
			start = i + len(string(letter))
		}
	}
	add(len(text))
	return all
}

var (
	thousandsFollow = words.Pattern(`^,\d{3}\b`)
	inBrackets      = words.Pattern(`\([^()]*\)|\[[^\[\]]*\]`)
	secondNumber    = words.Pattern(`\d ?\[\d+\]`) // as in "AC 6 [13]"; either may be the game's
	onlyAModifier   = words.Pattern(`^\([-+]\d+\)$`)
	token           = words.Pattern(
		`(?i)[x×]?[-+]?\d*[dw]\d+(?: ?[-+] ?(?:\d*[dw])?\d+)*\b|\d+[dw](?: ?[-+] ?\d+)?\b|` +
			`[x×]?[-+]?\d+(?:[-/.,]\d+)*|[\pL\pM][\pL\pM'-]*|[^\s:=.]`)
)

// readPart reads what stands between two commas, and reports whether it understood any of it.
func (r *reader) readPart(l *figureLine, part string) bool {
	plain := plainSigns.Replace(part)
	tokens := token().FindAllString(inBrackets().ReplaceAllString(plain, " "), -1)
	field, length := r.names.leading(tokens)
	isBare := length == len(tokens)
	switch {
	case isBare && (field.holds == aSkillOrTrait || field.holds == aRole) && !hasDigit(part):
		l.figures = append(l.figures, written{field, "1"})
		l.remarkOn(part)
		return true
	case !isBare && (field.holds == someAttacks || field.holds == anAttack) && hasLabel(plain, tokens[:length]):
		if r.readAttacks(l, plain[len(strings.Join(tokens[:length], " ")):]) {
			return true
		}
	}
	if !hasDigit(inBrackets().ReplaceAllString(plain, "")) && r.readAttacks(l, plain) {
		return true
	}
	return r.readPairs(l, part, tokens) || r.readAttacks(l, plain)
}

func hasLabel(text string, label []string) bool {
	return strings.HasPrefix(text, strings.Join(label, " "))
}

// readPairs reads "4 HP", "HP 4", "STR 8 DEX 11", and the labels or the numbers of a row of scores.
func (r *reader) readPairs(l *figureLine, part string, tokens []string) bool {
	waiting := slices.Clone(l.labels)
	numberComesFirst := len(tokens) > 1 && waiting == nil && isAmount(tokens[0])
	var figures []written
	number := ""
	hasModifiers := false // after its scores, which may be saves too
	for len(tokens) > 0 {
		field, length := r.names.leading(tokens)
		switch {
		case field.isFigure() && numberComesFirst && number != "":
			figures = append(figures, written{field, number})
			number = ""
		case field.isFigure() && !numberComesFirst:
			waiting = append(waiting, field)
		case isAmount(tokens[0]) && numberComesFirst && number == "":
			number = tokens[0]
		case isAmount(tokens[0]) && len(waiting) > 0:
			figures = append(figures, written{waiting[0], tokens[0]})
			waiting = waiting[1:]
		case len(figures) > 0 && figures[len(figures)-1].holds == aScore && strings.ContainsAny(tokens[0][:1], "+-"):
			hasModifiers = true
		case figures == nil:
			return false
		default:
			l.unknown = append(l.unknown, part)
			l.figures = append(l.figures, figures...)
			l.labels = nil
			return true
		}
		tokens = tokens[max(length, 1):]
	}
	if number != "" && figures == nil {
		return false
	}
	l.figures = append(l.figures, figures...)
	l.labels = slices.Clip(waiting)
	if len(waiting) == 0 {
		l.labels = nil
	}
	if secondNumber().MatchString(part) {
		l.unknown = append(l.unknown, part)
	} else if hasModifiers {
		l.remarks = append(l.remarks, part)
	} else {
		l.remarkOn(part)
	}
	return figures != nil || l.labels != nil
}

// remarkOn keeps a part whose brackets say more than a score's modifier.
func (l *figureLine) remarkOn(part string) {
	for _, bracket := range inBrackets().FindAllString(plainSigns.Replace(part), -1) {
		if !onlyAModifier().MatchString(bracket) {
			l.remarks = append(l.remarks, part)
			return
		}
	}
}

func isAmount(text string) bool {
	_, ok := amountOf(text)
	return ok
}

var wholeWithCommas = words.Pattern(`^[-+]?\d{1,3}(,\d{3})+$`)

// amountOf reads a whole number or dice. A range or a fraction is neither.
func amountOf(text string) (string, bool) {
	text = strings.TrimLeft(strings.TrimSpace(text), "x×")
	if wholeWithCommas().MatchString(text) {
		text = strings.ReplaceAll(text, ",", "")
	}
	if !hasDigit(text) {
		return "", false
	}
	if gamefile.WholeNumber(text) != nil && !strings.Contains(strings.Trim(text, "+- "), " ") {
		return strings.TrimPrefix(strings.ReplaceAll(text, " ", ""), "+"), true
	}
	dice, ok := figure.Amount(text)
	if !ok || !dice.HasDice() {
		return "", false
	}
	return dice.Source(), true
}
