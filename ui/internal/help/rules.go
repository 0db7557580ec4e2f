package help

import (
	"slices"

	"muster/sheets/reference"
	"muster/ui/internal/app"
	"muster/ui/internal/screen"
	"muster/ui/rulesview"
	"muster/ui/widgets"
)

// Rules opens the rules reference.
type Rules struct {
	env   *app.Env
	frame screen.Frame
}

// NewRules returns a Rules.
func NewRules(env *app.Env, frame screen.Frame) *Rules { return &Rules{env: env, frame: frame} }

// sections has every game's rules, with those of the open one first.
func (r *Rules) sections() (all []reference.Section) {
	open := screen.OpenGame(r.frame)
	for _, game := range r.env.Library.Games() {
		sections, err := reference.Of(game)
		r.env.Report(err)
		if game == open {
			all = slices.Concat(sections, all)
		} else {
			all = append(all, sections...)
		}
	}
	return all
}

// Show opens the reference at its start.
func (r *Rules) Show() { r.ShowFor("") }

// ShowFor opens the reference at the rule behind one of the open sheet's values, or else at its start.
func (r *Rules) ShowFor(key string) {
	sections, game := r.sections(), screen.OpenGame(r.frame)
	at := slices.IndexFunc(sections, func(section reference.Section) bool { return section.Game == game && section.Explains(key) })
	rulesview.Open(r.env.Stage, sections, at)
}

// Offers has one for each rule.
func (r *Rules) Offers() (offers []widgets.Offer) {
	sections := r.sections()
	for i, section := range sections {
		offers = append(offers, widgets.Offer{
			Label:  section.Title,
			Detail: section.Game.Name + " rule",
			Also:   section.Words(),
			Do:     func() { rulesview.Open(r.env.Stage, sections, i) },
		})
	}
	return offers
}
