package board

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"muster/sheets"
	"muster/sheets/session"
	"muster/ui/theme"
	"muster/ui/widgets"
)

var (
	riskSpec = sheets.Choice("risk", "Risk of",
		sheets.Option{Key: string(session.RiskDefeat), Label: "Defeat"},
		sheets.Option{Key: string(session.RiskDeath), Label: "A death"},
	).Needed()
	chanceSpec = sheets.Whole("chance", "Percent").AtLeast(1).AtMost(99).Needed()
)

// A foeSearch is "How many?". It searches as soon as it opens, and again whenever the question changes.
type foeSearch struct {
	*Board
	forecastJob
	foe, risk, chance string // as they are in the fields
	found             session.FoeCount

	status  *jobStatus
	answer  *widgets.Text
	setter  *widgets.Button
	dismiss func()
}

// askHowMany is for an encounter, or with "" for the fight on the table.
func (f *forecasts) askHowMany(anchor widgets.Anchor, encounter string) {
	const width = 440
	stage := f.board.stage
	s := &foeSearch{Board: f.board, forecastJob: forecastJob{encounter: encounter}, risk: string(session.RiskDefeat), chance: "25"}
	s.work = s.search
	f.check(&s.forecastJob)
	if s.state == jobRefused {
		stage.Complain(s.refusal)
		return
	}
	kinds := s.fight.Kinds()
	if len(kinds) == 0 {
		stage.Complain("This fight has only recurring villains, and there is just one of each.")
		return
	}
	s.foe = kinds[0].Key
	content, chance := s.build(kinds)
	s.dismiss = stage.Show(anchor, width, content)
	chance.Focus()
	f.search = s
	stage.WhenFree(func() {
		if f.search == s {
			f.search = nil
			f.look()
		}
	})
	f.look()
}

func (s *foeSearch) build(kinds []sheets.Option) (content fyne.CanvasObject, chance *widgets.Field) {
	const twoLines, setterWidth = 38, 112
	foe := s.input(sheets.Choice("foe", "Foe", kinds...).Needed(), &s.foe)
	chance = s.input(chanceSpec, &s.chance)
	s.status, s.answer = newJobStatus(s.Board, &s.forecastJob), widgets.NewText("", widgets.Style{Bold: true, Fit: widgets.Wrap})
	s.setter = s.stage.NewButton(widgets.Face{}, s.setCount)
	setter := widgets.Sized(setterWidth, 0, s.setter)
	widgets.SetVisible(setter, s.encounter != "")
	closer := s.stage.NewButton(widgets.Face{Label: "Close"}, func() { s.dismiss() })
	s.draw()
	return widgets.Inset(14, 16, widgets.Column(10,
		widgets.NewText("How many?", widgets.Style{Size: theme.Large, Bold: true}),
		widgets.NewText("Finds the number of one foe that comes nearest to a risk. Any others stay as they are.", widgets.Aside),
		widgets.Row(8, []float32{5, 3, 2}, foe.Labelled(), s.input(riskSpec, &s.risk).Labelled(), chance.Labelled()),
		widgets.Sized(0, twoLines, s.answer),
		widgets.Row(6, []float32{0, 0, 1}, setter, closer, s.status.content),
	)), chance
}

func (s *foeSearch) input(spec sheets.Spec, text *string) *widgets.Field {
	field := s.stage.NewInput(spec, func(typed string) {
		if typed == *text {
			return
		}
		*text, s.state = typed, jobWaiting
		s.forecasts.cancel()
		s.forecasts.lookSoon()
		s.forecasts.draw()
	})
	field.Set(*text)
	return field
}

func (s *foeSearch) search() forecastWork {
	foe, risk := s.foe, session.Risk(s.risk)
	percent, unreadable := chanceSpec.Parse(s.chance)
	return func(ctx context.Context, fight *session.Forecaster) (func(), error) {
		if unreadable != nil {
			return nil, errPercent
		}
		found, err := fight.HowMany(ctx, foe, risk, percent.Number/100)
		return func() { s.found = found }, err
	}
}

var errPercent = errors.New("the percent must be a whole number from 1 to 99")

func (s *foeSearch) draw() {
	s.status.draw(false)
	if s.state != jobDone {
		s.answer.Set(whyNoFigures(&s.forecastJob))
		s.answer.SetColor(theme.Muted)
		s.setter.SetFace(widgets.Face{Label: "Set the count", Refusal: "The number has not been found yet."})
		return
	}
	s.answer.Set(s.found.Sentence())
	s.answer.SetColor(theme.Ink)
	s.setter.SetFace(widgets.Face{Label: fmt.Sprintf("Make it %d", s.found.Count), Emphasis: widgets.Primary})
}

func (s *foeSearch) setCount() {
	encounter, err := s.table.FindEncounter(s.encounter)
	i := slices.IndexFunc(encounter.Foes, func(group session.FoeGroup) bool { return group.ID == s.foe })
	switch {
	case err != nil || i < 0:
		err = fmt.Errorf("%s is no longer in the encounter", s.found.Foe)
	case encounter.Foes[i].Count != s.found.Count:
		err = s.host.Set(sheets.SetTo(encounter.Foes[i].Key(countArg.Key), s.found.Count))
	}
	s.dismiss()
	if err != nil {
		s.stage.Complain(sheets.Sentence(err))
	}
}
