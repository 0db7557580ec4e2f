package widgets

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/sheets"
	"muster/ui/theme"
)

// halfTyped is the field's text, or its last word, if that is only part of an option.
func (f *Field) halfTyped() string {
	text := f.good
	if f.spec.Kind == sheets.KindWords {
		text = text[strings.LastIndex(text, ",")+1:]
	}
	_, whole := f.spec.Option(text)
	if whole || !slices.ContainsFunc(f.spec.Options, func(option sheets.Option) bool { return Matches(text, option.Label) }) {
		return ""
	}
	return strings.TrimSpace(text)
}

// suggest lists the options that complete what is typed, or else all of them.
// For a list of words, one is added or taken out.
func (f *Field) suggest() {
	half := f.halfTyped()
	options := slices.DeleteFunc(slices.Clone(f.spec.Options), func(option sheets.Option) bool { return !Matches(half, option.Label) })
	if f.spec.Kind != sheets.KindWords {
		f.stage.Pick(Under(f), options, func(option sheets.Option) { f.choose(option.Key) })
		return
	}
	value, _ := f.spec.Parse(strings.TrimSuffix(f.good, half)) // any text is a list of words
	for i, option := range options {
		if slices.Contains(value.Words, option.Key) {
			options[i].Detail, options[i].Tone = "chosen", sheets.Good
		}
	}
	f.stage.Pick(Under(f), options, func(option sheets.Option) {
		if i := slices.Index(value.Words, option.Key); i >= 0 {
			value.Words = slices.Delete(value.Words, i, i+1)
		} else {
			value.Words = append(value.Words, option.Key)
		}
		f.choose(value.String())
	})
}

// An arrow opens an entry's suggestions. It is no stop for Tab, since Down does the same.
type arrow struct {
	icon
	onTap func()
}

func newArrow(onTap func()) *arrow {
	a := &arrow{onTap: onTap}
	a.ExtendBaseWidget(a)
	a.set(theme.MenuIcon, theme.Muted)
	return a
}

func (a *arrow) Tapped(*fyne.PointEvent) { a.onTap() }
