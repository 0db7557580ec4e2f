package session

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"muster/sheets"
)

const secondsPerDay = 60 * sheets.MinutesPerDay

// Clock is the time in the game: "Day 2, 06:30".
func (p progress) Clock() string { return fmt.Sprintf("Day %d, %s", p.day(), p.timeOfDay()) }

func (p progress) day() int { return p.seconds/secondsPerDay + 1 }

func (p progress) timeOfDay() string {
	minutes := p.seconds % secondsPerDay / 60
	return fmt.Sprintf("%02d:%02d", minutes/60, minutes%60)
}

// clockCells let the GM set the clock, which passes no time for anyone.
func (p *progress) clockCells() []sheets.Cell {
	day := sheets.Whole(KeyDay, "Day").AtLeast(1).Worked(float64(p.day()), "by the clock")
	day.Set = func(value sheets.Value) error {
		p.seconds = (value.Int()-1)*secondsPerDay + p.seconds%secondsPerDay
		return nil
	}
	hour := sheets.Text(KeyTime, "Time").Says(p.timeOfDay(), "")
	hour.Set = func(value sheets.Value) error {
		at, err := time.Parse("15:04", strings.TrimSpace(value.Text))
		if err != nil {
			return errors.New("must be hours and minutes, such as 06:30 or 21:00")
		}
		p.seconds += 3600*at.Hour() + 60*at.Minute() - p.seconds%secondsPerDay
		return nil
	}
	return []sheets.Cell{day, hour}
}

// passRound puts the round that has just ended on the clock. Each minute that
// the clock gains passes for everyone.
func (t *table) passRound() error {
	if t.round == 0 {
		return nil
	}
	before := t.seconds / 60
	t.seconds += cmp.Or(t.roundSeconds.N, t.rules.RoundSeconds)
	minutes := t.seconds/60 - before
	for _, m := range t.members {
		if minutes == 0 || m.Sheet == nil {
			continue
		}
		after, outcome, err := m.Sheet.Tick(minutes, t.request)
		if err != nil {
			return err
		}
		t.keep(m, after)
		t.tellNews(m, outcome)
	}
	return nil
}

func (t *table) wait(p *sheets.Play) error {
	minutes := p.Int("minutes")
	t.seconds += 60 * minutes
	p.Headline(sheets.Neutral, "Wait %s", sheets.Count(minutes, "minute"))
	return t.passTime(sheets.Call{Action: "wait", Args: sheets.Given{"minutes": strconv.Itoa(minutes)}})
}

func (t *table) newDay(*sheets.Play) error {
	t.seconds += secondsPerDay
	return t.passTime(sheets.Call{Action: "new_day"})
}

// passTime asks once, for everyone who might not live through it.
func (t *table) passTime(call sheets.Call) error {
	t.say("It is now %s.", t.Clock())
	var warnings []string
	for _, m := range t.members {
		err := t.routinely(m, call)
		if question, asks := errors.AsType[*sheets.Question](err); asks {
			warnings = append(warnings, question.Prompt)
		} else if err != nil {
			return err
		}
	}
	if len(warnings) > 0 {
		return &sheets.Question{Prompt: strings.Join(warnings, "\n")}
	}
	return nil
}
