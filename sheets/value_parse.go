package sheets

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"muster/rules/dice"
)

const maxNumber = 1_000_000_000

// Parse reads a value as people type it. Its error is a *FieldError.
func (s Spec) Parse(text string) (Value, error) {
	if !utf8.ValidString(text) {
		return Value{}, s.refuse("must be valid UTF-8 text")
	}
	if s.Kind == KindText || s.Kind == KindLongText {
		return Value{Kind: s.Kind, Text: text}, nil
	}
	if text = strings.TrimSpace(text); text == "" {
		text = s.Default
	}
	if text == "" {
		return Value{Kind: s.Kind, Blank: s.Kind.IsNumber()}, nil
	}
	switch s.Kind {
	case KindWhole, KindDecimal:
		return s.parseNumber(text)
	case KindFlag:
		return s.parseFlag(text)
	case KindChoice:
		return s.parseChoice(text)
	case KindWords:
		return s.parseWords(text), nil
	case KindDice:
		notation := text
		if s.UsesValues {
			notation = replaceValues(text, func(string) string { return "1 [value]" })
		}
		if _, err := dice.Parse(notation); err != nil {
			return Value{}, s.refuse("must be dice: %v", err)
		}
	default:
	}
	return Value{Kind: s.Kind, Text: text}, nil
}

var (
	plainNumber = regexp.MustCompile(`^[-+]?(\d+[.,]?\d*|[.,]\d+)([eE][-+]?\d+)?$`)
	// "1,500" is a thousand and a half in some countries, and 1.5 in others.
	ambiguousComma = regexp.MustCompile(`^[-+]?[1-9]\d{0,2},\d{3}$`)
	groupedDigits  = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}(,\d{3})+$`)
	diePrefix      = regexp.MustCompile(`^1?[dD]`)
	minusSigns     = strings.NewReplacer("−", "-", "–", "-")
)

func (s Spec) parseNumber(text string) (Value, error) {
	if n, err := strconv.Atoi(text); err == nil {
		return Value{Kind: s.Kind, Number: float64(n)}, s.checkRange(float64(n))
	}
	if s.Unit == string(Pounds) && s.Kind == KindDecimal && strings.HasSuffix(text, string(Kilograms)) {
		return s.parseKilograms(text)
	}
	digits := minusSigns.Replace(text)
	if s.Unit != "" {
		digits = strings.TrimSpace(strings.TrimSuffix(digits, s.Unit))
	}
	if s.Sides {
		digits = diePrefix.ReplaceAllString(digits, "")
	}
	if s.Kind == KindWhole && groupedDigits.MatchString(digits) {
		digits = strings.ReplaceAll(digits, ",", "")
	}
	if ambiguousComma.MatchString(digits) {
		return Value{}, s.refuse("could be read two ways as %s: use a point for decimals, and no comma for thousands", quote(text))
	}
	// A number out of range comes back as an infinity, which the limit refuses.
	n, _ := strconv.ParseFloat(strings.Replace(digits, ",", ".", 1), 64)
	if !plainNumber.MatchString(digits) || s.Kind == KindWhole && n != math.Trunc(n) {
		return Value{}, s.refuse("must be a %s, not %s", s.Kind, quote(text))
	}
	if n == 0 {
		n = 0 // not −0
	}
	return Value{Kind: s.Kind, Number: n}, s.checkRange(n)
}

func (s Spec) checkRange(n float64) error {
	switch {
	case math.Abs(n) > maxNumber:
		return s.refuse("must be within ±1,000,000,000")
	case s.Min.Known && n < float64(s.Min.N):
		return s.refuse("must be %d or more, not %s", s.Min.N, DecimalValue(n))
	case s.Max.Known && n > float64(s.Max.N):
		return s.refuse("must be %d or less, not %s", s.Max.N, DecimalValue(n))
	}
	return nil
}

func (s Spec) parseFlag(text string) (Value, error) {
	switch strings.ToLower(text) {
	case "true", "yes", "on", "1":
		return FlagValue(true), nil
	case "false", "no", "off", "0":
		return FlagValue(false), nil
	}
	return Value{}, s.refuse("must be true or false, not %s", quote(text))
}

func (s Spec) parseChoice(text string) (Value, error) {
	if option, found := s.Option(text); found {
		return Value{Kind: KindChoice, Text: option.Key}, nil
	}
	return Value{}, s.refuse("cannot be %s%s", quote(text), Suggest(text, s.OptionKeys()))
}

func (s Spec) parseWords(text string) Value {
	value := Value{Kind: KindWords}
	for word := range strings.SplitSeq(text, ",") {
		word = strings.TrimSpace(word)
		if option, found := s.Option(word); found {
			word = option.Key
		}
		if word != "" {
			value.Words = append(value.Words, word)
		}
	}
	return value
}

func (s Spec) refuse(format string, args ...any) error {
	return &FieldError{Key: s.Key, Label: s.Label, Problem: fmt.Sprintf(format, args...)}
}
