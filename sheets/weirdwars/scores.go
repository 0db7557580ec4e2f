package weirdwars

import (
	"errors"
	"fmt"
	"slices"

	"muster/rules/weirdwars"
	"muster/sheets"
	"muster/sheets/internal/build"
	"muster/sheets/internal/rule"
)

var keepArg = rule.Flag(sheets.Flag("keep", "Keep the hit points as they are").Or("false"))

var swapRule = build.SwapScores(new(character), (*character).abilities)

var scoreRules = rule.Rules[*character]{
	{
		Key:   actionRollAttributes,
		Label: "Roll abilities",
		Help:  "Rolls 4d6 for each ability, dropping the lowest.",
		Run:   reassigningScores((*character).rollAbilities),
	},
	{Key: swapRule.Key, Label: swapRule.Label, Help: swapRule.Help, ArgsFor: swapRule.ArgsFor, Run: reassigningScores(swapRule.Run)},
	{
		Key:   actionRaise,
		Label: "Raise a score",
		Help:  "Adds 1 to a score, as each fourth level allows. Hit points follow Con.",
		Args:  []sheets.Spec{attrArg.Needed()},
		Run:   (*character).raise,
	},
	{
		Key:     actionFollowCon,
		Label:   "Move hit points with Con",
		Help:    "After a lasting change of Con, moves hit points by the change of modifier for each level.",
		Args:    []sheets.Spec{keepArg.Spec},
		Allowed: (*character).hasChangedCon,
		Run:     (*character).followCon,
	},
}

func (c *character) rollAbilities(p *sheets.Play) error {
	if slices.ContainsFunc(c.abilities(), func(score sheets.Score) bool { return score.Base.Known }) {
		if err := p.Confirm(fmt.Sprintf("Replace the scores that %s has with six new ones?", c.Who("the character"))); err != nil {
			return err
		}
	}
	return c.abilities().Roll(p, weirdwars.AbilityRoll)
}

// reassigningScores wraps a rule that gives new scores. A character who has only taken a first level
// is still being made, so that level is worked out again. Anyone else is offered the hit points.
func reassigningScores(run func(*character, *sheets.Play) error) func(*character, *sheets.Play) error {
	return func(c *character, p *sheets.Play) error {
		before := c.con
		if err := run(c, p); err != nil {
			return err
		}
		if c.level() != 1 || len(c.levels) != 1 || !c.levels[0].wasTaken() {
			c.noteNewCon(before)
			return nil
		}
		c.levels[0].intel = c.intToCount()
		if c.hitPointsOwed() != 0 {
			c.payHitPointsOwed()
			p.Say("With that Con, hit points are %d.", c.hp.N)
		}
		return nil
	}
}

func (c *character) raise(p *sheets.Play) error {
	score, hpBefore := c.abilities().Get(attrArg.Of(p)), c.hp.N
	if err := score.Filled(); err != nil {
		return err
	}
	c.takeIncrease(score)
	p.Headline(sheets.Good, "%s %d", score.Label, score.Base.N)
	p.Say("%s raises %s to %d.", c.who(), score.Label, score.Base.N)
	if c.hp.N != hpBefore {
		p.Say("That is a hit point more for each level, and %d in all.", c.hp.N)
	}
	if c.increasesLeft().Int() < 0 {
		p.Say("No increase was due: there is one at each fourth level.")
	}
	p.Report(score.Key, sheets.WholeValue(score.Base.N))
	return nil
}

// takeIncrease notes the score on the level that allows it, so that both are taken back together.
func (c *character) takeIncrease(score sheets.Score) {
	c.fixSkillPoints()
	c.changeScore(score, 1)
	c.increasesTaken++
	if standing, due := c.standingLevels(), c.increasesTaken*weirdwars.LevelsPerIncrease; due <= len(standing) {
		standing[due-1].raised = score.Key
	}
}

// changeScore makes a lasting change, once the career is recorded.
func (c *character) changeScore(score sheets.Score, by int) {
	conBefore := modifierOf(c.con)
	score.Base.N += by
	for _, level := range c.standingLevels() {
		c.recount(level.levelRecord, level.con+modifierOf(c.con)-conBefore)
	}
}

// recount moves the hit points that a level gave to what they are with another Con modifier.
func (c *character) recount(level *levelRecord, con int) {
	change := con - level.con
	level.con = con
	if level.wasTaken() {
		level.hp.N += change
	}
	if c.hp.Known && change != 0 {
		c.hp.N = max(1, c.hp.N+change)
	}
}

func (c *character) followTypedCon(was sheets.Value) { c.noteNewCon(was.Maybe()) }

// noteNewCon records typed levels with the Con that they had, so that the guide can offer the difference.
func (c *character) noteNewCon(before number) {
	if !c.hp.Known || c.level() == 0 || c.con.Known && modifierOf(before) == modifierOf(c.con) {
		return
	}
	if before.Known {
		now := c.con
		c.con = before
		c.recordCareer()
		c.con = now
	}
	if len(c.levels) > 0 {
		c.ShowGuide()
	}
}

// hitPointsOwed is how far hit points would move if each level were counted with the present Con.
func (c *character) hitPointsOwed() (owed int) {
	if len(c.levels) == 0 || !c.con.Known || !c.hp.Known {
		return 0
	}
	for _, level := range c.standingLevels() {
		owed += modifierOf(c.con) - level.con
	}
	return owed
}

func (c *character) payHitPointsOwed() {
	for _, level := range c.standingLevels() {
		c.recount(level.levelRecord, modifierOf(c.con))
	}
}

// keepHitPoints takes them to be right for the present Con, as they are once typed.
func (c *character) keepHitPoints() {
	for i := range c.levels {
		c.levels[i].con = modifierOf(c.con)
	}
}

func (c *character) conChangeNote() string {
	return fmt.Sprintf("Constitution has changed, which would move hit points from %d to %d.", c.hp.N, max(1, c.hp.N+c.hitPointsOwed()))
}

func (c *character) hasChangedCon(sheets.Args) error {
	if c.hitPointsOwed() == 0 {
		return errors.New("hit points already follow Constitution")
	}
	return nil
}

func (c *character) followCon(p *sheets.Play) error {
	before := c.hp.N
	if keepArg.Of(p) {
		c.keepHitPoints()
		p.Headline(sheets.Neutral, "Keep hit points")
		p.Say("%s keeps %s.", c.who(), sheets.Count(before, "hit point"))
	} else {
		c.payHitPointsOwed()
		p.Headline(sheets.Neutral, "Hit points %s", sheets.Signed(c.hp.N-before))
		p.Say("With Con %d at level %d, hit points go from %d to %d.", c.con.N, c.level(), before, c.hp.N)
	}
	p.Report("hp", sheets.WholeValue(c.hp.N-before))
	return nil
}
