package weirdwars

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"muster/rules/weirdwars"
	"muster/sheets"
	"muster/sheets/internal/rule"
)

var (
	// classArg is text, since a new class may be anything.
	classArg   = rule.Text(sheets.Text("class", "Class").Needed())
	waiveXPArg = rule.Flag(sheets.Flag("waive", "The WM waives the XP").Or("false"))
	extraArg   = rule.Flag(sheets.Flag("extra", "Only a level that was typed away").Or("false"))
)

var levelRules = rule.Rules[*character]{
	{
		Key:     actionLevelUp,
		Label:   "Level up",
		Help:    "Adds a level in a class, old or new, with its hit die + Con. The first level has the die's maximum.",
		ArgsFor: (*character).levelUpArgs,
		Allowed: (*character).canLevelUp,
		Run:     (*character).levelUp,
	},
	{
		Key:     actionLevelDown,
		Label:   "Level down",
		Help:    "Takes back the last level, with its hit points, its skill points and any score that it raised.",
		Args:    []sheets.Spec{extraArg.Spec},
		Allowed: (*character).canLevelDown,
		Run:     (*character).levelDown,
	},
}

// levelUpArgs offers the character's own classes first.
func (c *character) levelUpArgs() []sheets.Spec {
	arg, offered := classArg.Spec, c.book.classOffer(c.House())
	arg.Options = make([]sheets.Option, 0, len(c.classes)+len(offered))
	for _, row := range c.classes {
		if row.name != "" {
			arg.Options = append(arg.Options, sheets.Option{
				Key:    row.name,
				Label:  row.name,
				Detail: "to level " + strconv.Itoa(row.level+1),
			})
		}
	}
	for _, option := range offered {
		if _, has := arg.Option(option.Key); !has {
			arg.Options = append(arg.Options, option)
		}
	}
	if len(c.classes) == 1 {
		arg.Default = "1"
	}
	return []sheets.Spec{arg, waiveXPArg.Spec}
}

func (c *character) canLevelUp(args sheets.Args) error {
	if need := c.nextLevelXP(); c.xp < need && !waiveXPArg.Of(args) {
		return fmt.Errorf("level %d needs %d XP, and %s has %d, unless the WM waives that", c.level()+1, need, c.Who("the character"), c.xp)
	}
	return nil
}

// classFor returns the class with that number or name, adding it at level 0 if it is new.
func (c *character) classFor(text string) (row *class, added bool) {
	if n, err := strconv.Atoi(text); err == nil && n >= 1 && n <= len(c.classes) {
		return &c.classes[n-1], false
	}
	if i := slices.IndexFunc(c.classes, func(row class) bool { return sheets.SameName(row.name, text) }); i >= 0 {
		return &c.classes[i], false
	}
	c.classes = append(c.classes, class{book: c.book, name: text})
	row = &c.classes[len(c.classes)-1]
	if known, listed := c.book.class(text); listed {
		row.name = known.Name
	}
	if own := c.House().Entry("classes", text); own != nil {
		sheets.FillRow(row, own.With(sheets.Given{"level": "0"}))
	} else {
		row.suggest()
	}
	return row, true
}

func (c *character) levelUp(p *sheets.Play) error {
	isFirst, need := c.level() == 0, c.nextLevelXP()
	row, added := c.classFor(classArg.Of(p))
	if !row.hitDie.Known {
		return errors.New("the hit die of " + sheets.NameOr(row.name, "that class") + " is not known, so fill in its row first")
	}
	face, how := row.hitDie.N, "gives its maximum of"
	if !isFirst {
		rolled, err := p.Dice.Die(row.hitDie.N, "Hit die")
		if err != nil {
			return err
		}
		face, how = rolled, "rolled"
		c.session.levelsTaken++
	}
	pointsBefore, before := c.skillPointsEarned(), c.classBonuses()
	taken := c.takeLevel(row, face)
	taken.addedRow = added
	c.ShowGuide()

	con := fmt.Sprintf("Con modifier %+d", taken.con)
	switch {
	case !c.con.Known:
		con = "Con is still blank"
	case face+taken.con < 1:
		con += ", and at least 1"
	}
	p.Headline(sheets.Good, "%s", taken.Title())
	p.Say("%s reaches level %d, and gains %s (d%d %s %d, %s) and %s.", c.who(), c.level(), sheets.Count(taken.hp.N, "hit point"),
		row.hitDie.N, how, face, con, sheets.Count(c.skillPointsEarned()-pointsBefore, "skill point"))
	c.sayGains(p, before)
	if c.xp < need {
		p.Say("That level needs %d XP, which the WM has waived.", need)
	}
	for _, level := range c.extraLevels() {
		p.Say("%s", extraLevelNote(level))
	}
	p.Report("hp", sheets.WholeValue(taken.hp.N))
	return nil
}

// classBonuses are what the classes alone give to the base attack and to each save.
func (c *character) classBonuses() []sheets.Part {
	bonuses := []sheets.Part{sheets.Mod(baseAttackSpec.Label, c.totalByClass(classAttack))}
	for _, s := range saves {
		bonuses = append(bonuses, sheets.Mod(s.Label, c.totalByClass(s.byClass)))
	}
	return bonuses
}

// sayGains tells what a new level gives besides hit points and skill points.
func (c *character) sayGains(p *sheets.Play, before []sheets.Part) {
	var gains []string
	for i, bonus := range c.classBonuses() {
		if bonus.Amount > before[i].Amount {
			gains = append(gains, sheets.Mod(bonus.Label, bonus.Amount-before[i].Amount).String())
		}
	}
	if len(weirdwars.FullAttack(c.totalByClass(classAttack), 0)) > len(weirdwars.FullAttack(before[0].Amount, 0)) {
		gains = append(gains, "one more attack in a full attack")
	}
	if feats := weirdwars.FeatsAt(c.level()) - weirdwars.FeatsAt(c.level()-1); feats > 0 {
		gains = append(gains, sheets.Count(feats, "feat")+" to choose")
	}
	if c.level()%weirdwars.LevelsPerIncrease == 0 {
		gains = append(gains, "a score to raise")
	}
	if len(gains) > 0 {
		p.Say("It also gives: %s.", sheets.Listed(gains...))
	}
}

// takeLevel adds a level whose hit die shows the face, and returns its record.
func (c *character) takeLevel(row *class, face int) *levelRecord {
	c.fixSkillPoints()
	row.level++
	con := modifierOf(c.con)
	gain := max(1, face+con)
	c.hp = sheets.Some(c.hp.N + gain)
	c.levels = append(c.levels, levelRecord{
		className:  row.name,
		classID:    row.storedID(),
		classLevel: row.level,
		hp:         sheets.Some(gain),
		con:        con,
		intel:      c.intToCount(),
	})
	return &c.levels[len(c.levels)-1]
}

// levelToTakeBack is an index in the career, or −1.
func levelToTakeBack(career []careerLevel, onlyExtra bool) int {
	for i, level := range slices.Backward(career) {
		if level.extra || !onlyExtra && level.classLevel == level.class.level {
			return i
		}
	}
	return -1
}

func (c *character) canLevelDown(args sheets.Args) error {
	switch onlyExtra := extraArg.Of(args); {
	case levelToTakeBack(c.career(), onlyExtra) >= 0:
		return nil
	case onlyExtra:
		return errors.New("no level has been typed away")
	}
	return fmt.Errorf("%s has no level to take back", c.who())
}

func (c *character) levelDown(p *sheets.Play) error {
	career, hpBefore, pointsBefore := c.career(), c.hp.N, c.skillPointsEarned()
	i := levelToTakeBack(career, extraArg.Of(p))
	last := career[i]
	c.keepLevels(slices.Delete(career, i, i+1))
	if !last.extra {
		last.class.level--
	}
	if last.addedRow && last.class != nil && last.class.level == 0 {
		c.classes = slices.DeleteFunc(c.classes, func(row class) bool { return row.ID == last.classID })
	}
	if last.wasTaken() {
		c.takeBackHitPoints(last.hp.N)
		c.session.levelsTaken = max(0, c.session.levelsTaken-1)
	}
	raised := c.abilities().Get(last.raised)
	if raised.Base.N > 0 {
		c.changeScore(raised, -1)
		c.increasesTaken = max(0, c.increasesTaken-1)
	}

	p.Headline(sheets.Neutral, "Take back %s", last.Title())
	p.Say("%s is at level %d, and gives back %s and %s.", c.who(), c.level(),
		sheets.Count(hpBefore-c.hp.N, "hit point"), sheets.Count(pointsBefore-c.skillPointsEarned(), "skill point"))
	if last.raised != "" {
		p.Say("%s is %d again.", raised.Label, raised.Base.N)
	}
	if !last.wasTaken() {
		p.Say("That level was typed, so its hit points are not known: take them off by hand.")
	}
	p.Report("hp", sheets.WholeValue(hpBefore-c.hp.N))
	return nil
}

// takeBackHitPoints leaves them blank once they are all gone, as they were before the first level.
func (c *character) takeBackHitPoints(amount int) {
	left := max(0, c.hp.N-amount)
	c.hp = number{N: left, Known: left > 0}
}

var increasesLeftSpec = sheets.Whole("increases_left", "Score increases left")

func (c *character) increasesLeft() sheets.Cell {
	level := c.level()
	taken := sheets.Mod("taken", -c.Modified(increasesTakenSpec.Key, c.increasesTaken))
	formula := sheets.Phrasef("level %d / %d", level, weirdwars.LevelsPerIncrease)
	return c.Worked(increasesLeftSpec, float64(level/weirdwars.LevelsPerIncrease), formula, taken)
}
