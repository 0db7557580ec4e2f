package board

import (
	"fmt"
	"math"

	"fyne.io/fyne/v2"

	"muster/sheets"
	"muster/sheets/session"
	"muster/ui/theme"
	"muster/ui/widgets"
)

var tacticsSpec = sheets.Choice("tactics", "Tactics",
	sheets.Option{Key: string(session.TacticsRandom), Label: "Random targets"},
	sheets.Option{Key: string(session.TacticsFocus), Label: "Weakest first"},
).Needed()

// A forecastPanel shows the whole of one forecast. It is as tall without figures as with them, so that nothing moves when they come.
type forecastPanel struct {
	*Board
	content  fyne.CanvasObject
	forecast *fightForecast

	status            *jobStatus
	tactics           *widgets.Field
	shownTactics      session.Tactics
	howMany           *widgets.Button
	sentence, caveat  *widgets.Text
	wins, down, death *widgets.Text
	risks             *riskBars
	rounds            *roundsChart
}

func newForecastPanel(b *Board, forecast *fightForecast) *forecastPanel {
	const tacticsWidth, chancesWidth, twoLines, twoSmallLines = 128, 204, 38, 34
	p := &forecastPanel{Board: b, forecast: forecast, risks: newRiskBars(), rounds: newRoundsChart(b.stage)}
	p.status = newJobStatus(b, &forecast.forecastJob)
	p.tactics = b.stage.NewInput(tacticsSpec, func(key string) { b.forecasts.setTactics(session.Tactics(key)) })
	howManyFace := widgets.Face{Label: "How many?", Tip: "Finds the number of a foe that gives the risk that you want."}
	p.howMany = b.menuButton(howManyFace, func(anchor widgets.Anchor) { b.forecasts.askHowMany(anchor, forecast.encounter) })
	p.sentence, p.caveat = widgets.NewText("", widgets.Style{Bold: true, Fit: widgets.Wrap}), widgets.NewText("", widgets.Aside)
	large := widgets.Style{Size: theme.Title, Bold: true, Fit: widgets.Shrink}
	p.wins, p.down, p.death = widgets.NewText("", large), widgets.NewText("", large), widgets.NewText("", large)

	title := widgets.NewText("FORECAST", widgets.Style{Size: theme.Small, Bold: true, Color: theme.Accent})
	chances := widgets.EvenRow(6,
		widgets.Column(0, widgets.NewText("Party wins", widgets.Caption), p.wins),
		widgets.Column(0, widgets.NewText("Any down", widgets.Caption), p.down),
		widgets.Column(0, widgets.NewText("A death", widgets.Caption), p.death),
	)
	overall := widgets.Sized(chancesWidth, 0, widgets.Column(4, chances, p.rounds.content))
	p.content = widgets.Column(4,
		widgets.Row(6, []float32{0, 1}, title, p.status.content, widgets.Sized(tacticsWidth, 0, p.tactics), p.howMany),
		widgets.Sized(0, twoLines, p.sentence),
		widgets.FullRow(18, []float32{0, 1}, overall, p.risks.content),
		widgets.Sized(0, twoSmallLines, p.caveat),
	)
	p.draw()
	return p
}

func (p *forecastPanel) draw() {
	figures, old := p.forecast.figures()
	if p.shownTactics != p.forecasts.tactics {
		p.shownTactics = p.forecasts.tactics
		p.tactics.Set(string(p.shownTactics))
	}
	p.status.draw(old)
	p.risks.show(p.table.On(sheets.Party), figures, old)
	p.rounds.show(figures, old)
	ink := theme.Ink
	if figures == nil || old {
		ink = theme.Muted
	}
	for _, text := range []*widgets.Text{p.sentence, p.wins, p.down, p.death} {
		text.SetColor(ink)
	}
	if figures == nil {
		p.sentence.Set(whyNoFigures(&p.forecast.forecastJob))
		p.wins.Set(noFigure)
		p.down.Set(noFigure)
		p.death.Set(noFigure)
		p.caveat.Set("")
		return
	}
	p.sentence.Set(figures.Sentence())
	p.wins.Set(shortPercent(figures.PartyWins))
	p.down.Set(shortPercent(figures.AnyDown))
	p.death.Set(shortPercent(figures.AnyDeath))
	points := max(1, int(math.Round(100*figures.Margin)))
	p.caveat.Set(fmt.Sprintf("From 1,000 fights, so give or take %s. %s", sheets.Count(points, "point"), figures.Caveat()))
}

func whyNoFigures(job *forecastJob) string {
	switch job.state {
	case jobRefused:
		return job.refusal
	case jobStopped:
		return "Stopped before there was an answer."
	default:
		return "Playing the fight, many times over…"
	}
}

// A jobStatus says that figures are old, and has the progress of a slow run and the button that stops it.
type jobStatus struct {
	job     *forecastJob
	content fyne.CanvasObject
	words   *widgets.Text
	bar     *widgets.Meter
	button  *widgets.Button
}

func newJobStatus(b *Board, job *forecastJob) *jobStatus {
	s := &jobStatus{job: job, bar: widgets.NewSlimMeter(5), words: widgets.NewText("", widgets.Style{Size: 12, Color: theme.Warning})}
	s.button = b.stage.NewButton(widgets.Face{}, func() { b.forecasts.stopOrRun(job) })
	s.content = widgets.Sized(0, widgets.ControlHeight, widgets.Row(6, []float32{0, 1}, s.words, widgets.Stack(s.bar), s.button))
	return s
}

func (s *jobStatus) draw(old bool) {
	words, face := "", widgets.Face{Label: "Stop"}
	if old {
		words = "Old figures"
	}
	if s.job.state == jobStopped {
		face.Label = "Run again"
	}
	s.words.SetOrHide(words)
	s.button.SetFace(face)
	s.bar.Set(widgets.Reading{Share: s.job.progress, Color: theme.Accent})
	widgets.SetVisible(s.bar, s.job.isSlow())
	widgets.SetVisible(s.button, s.job.isSlow() || s.job.state == jobStopped)
}
