package dice

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"
)

// A SyntaxError says what is wrong with dice notation, and where.
type SyntaxError struct {
	Text    string
	Column  int // counted in characters, from 1
	Problem string
}

func (e *SyntaxError) Error() string {
	const shown = 40
	text := []rune(e.Text)
	if len(text) > shown {
		text = append(text[:shown], '…')
	}
	return fmt.Sprintf("%s, at character %d of %q", e.Problem, e.Column, string(text))
}

// Parse reads dice notation such as "4d6kh3 + 2". Its error is a *SyntaxError.
func Parse(text string) (*Expr, error) {
	p := &parser{text: []rune(strings.TrimSpace(text))}
	if len(p.text) > maxLength {
		return nil, p.errorAt(maxLength, "the expression is too long")
	}
	root, err := p.sum()
	if err != nil {
		return nil, err
	}
	p.skipSpaces()
	if p.at < len(p.text) {
		return nil, p.errorAt(p.at, fmt.Sprintf("%q is not part of a roll", string(p.text[p.at])))
	}
	return &Expr{text: string(p.text), root: root, pools: p.pools}, nil
}

type parser struct {
	text   []rune
	at     int
	depth  int
	pools  []*pool
	dice   int
	throws float64
}

func (p *parser) sum() (node, error) { return p.chain(p.product, plus, minus) }

func (p *parser) product() (node, error) { return p.chain(p.signed, times, divide) }

// chain reads operands joined, left to right, by any of the operators.
func (p *parser) chain(operand func() (node, error), operators ...operator) (node, error) {
	left, err := operand()
	if err != nil {
		return nil, err
	}
	for {
		op, found := p.operator(operators...)
		if !found {
			return left, nil
		}
		spot := p.at - 1
		right, err := operand()
		if err != nil {
			return nil, err
		}
		if op == divide && right.bounds() == (interval{}) {
			return nil, p.errorAt(spot, errDivideByZero.Error())
		}
		left = operation{op, left, right}
	}
}

func (p *parser) signed() (node, error) {
	negative := false
	for {
		sign, found := p.operator(plus, minus)
		if !found {
			break
		}
		negative = negative != (sign == minus)
	}
	inner, err := p.atom()
	if err != nil {
		return nil, err
	}
	if negative {
		inner = negation{inner}
	}
	return p.labels(inner)
}

func (p *parser) labels(inner node) (node, error) {
	p.skipSpaces()
	for p.take("[") {
		length := slices.Index(p.text[p.at:], ']')
		if length < 0 {
			return nil, p.errorAt(p.at-1, "the label has no closing ]")
		}
		inner = labelled{inner, string(p.text[p.at : p.at+length])}
		p.at += length + 1
		p.skipSpaces()
	}
	return inner, nil
}

func (p *parser) atom() (node, error) {
	start := p.at
	if p.take("(") {
		return p.bracket(start)
	}
	count, counted := p.number()
	switch {
	case p.take("d"):
		if !counted {
			count = 1
		}
		return p.pool(start, count)
	case !counted:
		return nil, p.errorAt(start, "a number or dice such as 2d6 should come here")
	case count > maxNumber:
		return nil, p.errorAt(start, "a number can be at most 1,000,000,000")
	}
	return constant(count), nil
}

func (p *parser) bracket(start int) (node, error) {
	p.depth++
	if p.depth > maxDepth {
		return nil, p.errorAt(start, "there are more than 100 levels of brackets")
	}
	inner, err := p.sum()
	if err != nil {
		return nil, err
	}
	if !p.take(")") {
		return nil, p.errorAt(p.at, "a closing bracket should come here")
	}
	p.depth--
	return bracket{inner}, nil
}

func (p *parser) pool(start, count int) (node, error) {
	sides, found := p.number()
	if !found && p.take("%") {
		sides, found = 100, true
	}
	p.dice += count
	switch {
	case !found:
		return nil, p.errorAt(p.at, "the number of sides should come here")
	case sides < 1 || sides > maxSides:
		return nil, p.errorAt(start, "a die has from 1 to a million sides")
	case count < 1:
		return nil, p.errorAt(start, "there must be at least one die")
	case p.dice > maxDice:
		return nil, p.errorAt(start, "there are more than 10,000 dice")
	}
	dice := &pool{count: count, sides: sides, keep: count}
	if err := p.modifiers(dice); err != nil {
		return nil, err
	}
	p.throws += dice.expectedThrows()
	switch {
	case math.IsInf(p.throws, 0):
		return nil, p.errorAt(start, "this roll could never end")
	case p.throws > maxThrown/2:
		return nil, p.errorAt(start, "this roll would need too many re-rolls")
	}
	p.pools = append(p.pools, dice)
	return dice, nil
}

func (p *parser) modifiers(dice *pool) error {
	var seen []string
	for {
		start := p.at
		var kind string
		var err error
		switch word := p.takeAny("kh", "kl", "dh", "dl", "ro", "r", "!"); word {
		case "":
			return nil
		case "!":
			kind, dice.explodes = "explode", true
		case "r", "ro":
			kind, dice.rerollOnce = "re-roll", word == "ro"
			dice.reroll, err = p.faces()
		default:
			kind, err = "keep or drop", p.keep(dice, word, start)
		}
		if err != nil {
			return err
		}
		if slices.Contains(seen, kind) {
			return p.errorAt(start, "the same dice can "+kind+" in only one way")
		}
		seen = append(seen, kind)
	}
}

func (p *parser) keep(dice *pool, word string, start int) error {
	count, found := p.number()
	if !found {
		count = 1
	}
	if count > dice.count {
		return p.errorAt(start, fmt.Sprintf("%d dice cannot be kept or dropped out of %d", count, dice.count))
	}
	dice.keep, dice.keepLowest = count, word == "kl" || word == "dh"
	if word[0] == 'd' {
		dice.keep = dice.count - count
	}
	return nil
}

func (p *parser) faces() (faceRange, error) {
	comparison := p.takeAny("<=", ">=", "<", ">", "=")
	face, found := p.number()
	if !found {
		return faceRange{}, p.errorAt(p.at, "the face to re-roll should come here")
	}
	switch comparison {
	case "<":
		return faceRange{1, face - 1}, nil
	case "<=":
		return faceRange{1, face}, nil
	case ">":
		return faceRange{face + 1, maxSides}, nil
	case ">=":
		return faceRange{face, maxSides}, nil
	}
	return faceRange{face, face}, nil
}

// number reads digits. It stops growing past maxNumber, which callers refuse.
func (p *parser) number() (n int, found bool) {
	for ; p.at < len(p.text) && '0' <= p.text[p.at] && p.text[p.at] <= '9'; p.at++ {
		n, found = min(n*10+int(p.text[p.at]-'0'), maxNumber+1), true
	}
	return n, found
}

func (p *parser) operator(wanted ...operator) (operator, bool) {
	p.skipSpaces()
	for _, op := range wanted {
		if p.takeAny(op.spellings()...) != "" {
			return op, true
		}
	}
	return 0, false
}

func (o operator) spellings() []string {
	switch o {
	case minus:
		return []string{"-", "−", "–"}
	case times:
		return []string{"*", "x", "×"}
	case divide:
		return []string{"/", "÷"}
	default:
		return []string{"+"}
	}
}

func (p *parser) takeAny(words ...string) string {
	for _, word := range words {
		if p.take(word) {
			return word
		}
	}
	return ""
}

// take consumes word, in any letter case, if it comes next.
func (p *parser) take(word string) bool {
	at := p.at
	for _, want := range word {
		if at == len(p.text) || unicode.ToLower(p.text[at]) != want {
			return false
		}
		at++
	}
	p.at = at
	return true
}

func (p *parser) skipSpaces() {
	for p.at < len(p.text) && unicode.IsSpace(p.text[p.at]) {
		p.at++
	}
}

func (p *parser) errorAt(index int, problem string) error {
	return &SyntaxError{Text: string(p.text), Column: index + 1, Problem: problem}
}
