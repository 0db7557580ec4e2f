package be67

import (
	"errors"
	"fmt"

	"muster/sheets"
	"muster/sheets/internal/build"
	"muster/sheets/internal/rule"
)

const highestLevel = 1000

var nextXPSpec = sheets.Whole("xp_next", "XP for the next level")

var levelRules = rule.Rules[*character]{
	{
		Key:     actionLevelUp,
		Label:   "Level up",
		Help:    "Adds the hit die + Con to hit points, or the class's fixed number past level 9, and refills Funk.",
		Allowed: (*character).canLevelUp,
		Run:     (*character).levelUp,
	},
	{
		Key:     actionLevelDown,
		Label:   "Level down",
		Help:    "Takes back the last level, with all that it gave.",
		Allowed: (*character).canLevelDown,
		Run:     (*character).levelDown,
	},
	{
		Key:   actionRollHP,
		Label: "Roll hit points",
		Help:  "Rolls hit points afresh for every level. A monster also gets its attack and saves.",
		Run:   (*character).rollHitPoints,
	},
	build.AwardXP((*character).earn),
}

func (c *character) nextXPCell() sheets.Cell {
	career, known := c.book.Career(c.class)
	if !known || c.level == 0 {
		return nextXPSpec.Unknown("Only the levels of a Fighter, Cleric, Thief or Magic-User have it.")
	}
	needed := career.XPFor(c.level + 1)
	return c.Worked(nextXPSpec, float64(needed), sheets.Phrasef("%d for level %d", needed, c.level+1))
}

func (c *character) hasEarnedALevel() bool {
	next := c.nextXPCell()
	return !next.Value.Blank && c.xp >= next.Int()
}

// xpShortfall is a sentence if the character lacks the XP for a level, and otherwise "".
func (c *character) xpShortfall(level int) string {
	career, known := c.book.Career(c.class)
	needed := c.Modified(nextXPSpec.Key, career.XPFor(level))
	if !known || c.xp >= needed {
		return ""
	}
	return fmt.Sprintf("Level %d needs %d XP, and %s has %d.", level, needed, c.Who("the character"), c.xp)
}

func (c *character) earn(p *sheets.Play, xp int) {
	c.xp += xp
	p.Say("%s earns %d XP, and has %d.", c.who(), xp, c.xp)
	if c.hasEarnedALevel() {
		p.Say("That is enough for level %d.", c.level+1)
	}
	p.Report("xp", sheets.WholeValue(c.xp))
}

func (c *character) canLevelUp(sheets.Args) error {
	if _, isFixed := c.fixedHitPoints(c.level + 1); !isFixed && !c.hitDie.Known {
		return errors.New("fill in the hit die first, or pick a class")
	}
	return nil
}

// nextGain rolls the hit points of the next level, and says how they came about.
func (c *character) nextGain(p *sheets.Play) (gain levelGain, how string, err error) {
	level := c.level + 1
	if fixed, isFixed := c.fixedHitPoints(level); isFixed {
		return levelGain{level: level, hp: fixed}, "fixed for the class, with no Con", nil
	}
	face, err := p.Dice.Die(c.hitDie.N, "Hit die")
	if err != nil {
		return levelGain{}, "", err
	}
	con := c.conModifier()
	how = fmt.Sprintf("rolled %d", face)
	if con != 0 {
		how += ", Con " + sheets.Signed(con)
	}
	return rolledGain(level, face, con), how, nil
}

func (c *character) levelUp(p *sheets.Play) error {
	gain, how, err := c.nextGain(p)
	if err != nil {
		return err
	}
	gain.was = c.standing()
	c.level, c.hp, c.funkSpent = gain.level, sheets.Some(c.hp.N+gain.hp), 0
	c.followLevel()
	gain.gains = describeGains(gain.was.classNumbers, c.classNumbers, gain.was.attacks.N, c.attacks)
	c.levels = append(c.levels, gain)
	c.ShowGuide()

	p.Headline(sheets.Good, "Level %d", c.level)
	p.Say("%s gains %s (%s), and Funk is full again.", c.who(), sheets.Count(gain.hp, "hit point"), how)
	if gain.gains != "" {
		p.Say("The level also gives %s.", gain.gains)
	}
	if shortfall := c.xpShortfall(c.level); shortfall != "" {
		p.Say("%s", shortfall)
	}
	p.Report("hp", sheets.WholeValue(gain.hp))
	return nil
}

func (c *character) canLevelDown(sheets.Args) error {
	last := c.lastGain()
	if c.level > 1 || last != nil && (last.level > c.level || last.byLevelUp()) {
		return nil
	}
	return fmt.Errorf("at level %d there is no level to take back", c.level)
}

func (c *character) levelDown(p *sheets.Play) error {
	if last := c.lastGain(); last == nil || last.level < c.level {
		c.level--
		c.followLevel()
		p.Headline(sheets.Neutral, "Back to level %d", c.level)
		p.Say("%s is level %d. Level %d is not in the record, so take off by hand any hit points that it gave.",
			c.who(), c.level, c.level+1)
		p.Report("hp", sheets.WholeValue(0))
		return nil
	}
	gain := *c.lastGain()
	c.levels = c.levels[:len(c.levels)-1]
	c.hp.N = max(0, c.hp.N-gain.hp)
	if c.hp.N == 0 && !gain.was.hp.Known {
		c.hp = number{}
	}
	// If the level has been typed lower since, only its hit points are left to take back.
	if gain.level == c.level {
		c.level--
		c.followLevel()
		c.returnTo(&gain)
	}
	p.Headline(sheets.Neutral, "Back to level %d", c.level)
	p.Say("%s is level %d, and loses the %s of level %d.", c.who(), c.level, sheets.Count(gain.hp, "hit point"), gain.level)
	p.Report("hp", sheets.WholeValue(gain.hp))
	return nil
}

// returnTo puts back what a level had replaced, which is not always what the tables give. A number typed since then stands.
func (c *character) returnTo(gain *levelGain) {
	if !gain.byLevelUp() {
		return
	}
	was := &gain.was
	c.funkSpent = max(was.funkSpent, min(was.funkSpent+c.funkSpent, c.funkPool().Max()))
	if !c.is(was.class) {
		return
	}
	earlier := was.all()
	for i, now := range c.all() {
		if *now != *earlier[i] {
			c.offer(classNumberSpecs[i].Key, now, *earlier[i])
		}
	}
	if c.attacks != was.attacks.N {
		c.offerAttacks(was.attacks.N)
	}
}
