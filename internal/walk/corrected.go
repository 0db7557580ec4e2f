package walk

import (
	"slices"
	"strings"

	"muster/sheets"
	"muster/sheets/session"
)

// corrected lists the first release's results that have been changed on
// purpose. After adding to it, run scripts/record-walk.sh.
//
// A name that a catalog has gained, such as a feat or a class, needs no entry:
// the walk types only the first release's options and names of its own making.
var corrected = corrections{
	{
		why:   "a status chosen by hand no longer outlasts wounds and healing",
		avoid: func(m move) bool { return m.sets(sheets.KeyStatus) || m.sets("status_override") },
	}, {
		why: "a saved roll follows its row when another is removed",
		avoid: func(m move) bool {
			namesRow := func(dice string) bool { return strings.Contains(dice, "@"+m.Args["list"]+".") }
			return m.is(sheets.ActionRemoveRow) && slices.ContainsFunc(m.column("rolls", "dice"), namesRow)
		},
	}, {
		why: "a minute lasts 60 seconds from when it began, and not until the clock's next minute",
		avoid: func(m move) bool {
			timed := m.is(actionAddEffect) && m.Args["minutes"]+m.Args["days"] != "" || m.sets("effects.N.minutes")
			return timed && m.session != nil && (m.session.Round() > 0 || m.session.Own("seconds").Int()%60 != 0)
		},
		hide: func(at position, key string) bool { return at.session != nil && matches("effects.N.minutes", key) },
	}, {
		why: "a wait counts rounds by the session's round_seconds",
		avoid: func(m move) bool {
			if !m.is("wait", "new_day") || m.session == nil {
				return false
			}
			leaks := m.text("flamethrower.carried") == "true"
			countsRounds := leaks || strings.Join(m.column("effects", "rounds"), "") != ""
			return countsRounds && m.session.Own(session.KeyRoundSeconds).Int() != m.sheet.Game().RoundSeconds
		},
	}, {
		why:   "someone who was passed, and is moved below whoever is acting, gets a turn",
		avoid: func(m move) bool { return m.is(session.ActionReorder) && m.member.Done() },
	},

	{
		game: "weirdwars", why: "the first level gives the hit die's maximum, with no roll",
		avoid: func(m move) bool { return m.is("level_up") && m.number("level") == 0 },
	}, {
		game: "weirdwars", why: "a level keeps the skill points that it gave, whatever is edited later",
		undo: func(m move) bool { return m.is("level_up") },
	}, {
		game: "weirdwars", why: "a change of Int gives no skill points in arrears",
		avoid: func(m move) bool { return (m.sets("int") || m.is("roll_attributes")) && m.rows("classes") > 0 },
		hide: func(at position, key string) bool {
			isInt := func(key string) bool { return key == "int" || key == "int_mod" }
			return key == "skill_points_left" && slices.ContainsFunc(at.column("effects", "key"), isInt)
		},
	}, {
		game: "weirdwars", why: "an effect on Con moves hit points, and one on a level is a negative level",
		avoid: func(m move) bool { return m.addsEffectOn("con", "con_mod", "level", "classes.N.level") },
	}, {
		game: "weirdwars", why: "Con 0 is dead",
		avoid: func(m move) bool {
			return m.setsTo("con", func(text string) bool { return text != "" && whole(text) <= 0 })
		},
	}, {
		game: "weirdwars", why: "one class in two rows gets its good saves' +2 once",
		avoid: func(m move) bool {
			names := m.column("classes", sheets.KeyName)
			return m.setsTo("classes.N.name", func(name string) bool { return name == "" || slices.Contains(names, name) })
		},
	}, {
		game: "weirdwars", why: "the Scout has other suggested numbers",
		avoid: func(m move) bool {
			joins := m.is("level_up") && m.Args["class"] == "Scout" && !slices.Contains(m.column("classes", sheets.KeyName), "Scout")
			return joins || m.setsTo("classes.N.name", func(name string) bool { return name == "Scout" })
		},
	}, {
		game: "weirdwars", why: "the dying, the stable and the dead are helpless",
		avoid: func(m move) bool {
			return m.is("attack") && m.target != nil && isHelpless(m.target) || m.is(sheets.ActionRoll) && isHelpless(m.sheet)
		},
		hide: func(at position, key string) bool { return key == "ac" && isHelpless(at.sheet) },
	}, {
		game: "weirdwars", why: "a qualified skill, such as Knowledge (occult), can be rolled with no row",
		avoid: func(m move) bool { return m.is("check") && strings.Contains(m.Args["skill"], "(") },
	}, {
		game: "weirdwars", why: "a quick foe keeps its bonus with a weapon that it takes up",
		avoid: func(m move) bool {
			return m.is("equip") && (m.rows("classes") == 0 || m.member != nil && m.member.Side() == sheets.Foes)
		},
	}, {
		game: "weirdwars", why: "a weapon from the catalog can score a critical",
		undo: func(m move) bool { return m.is("equip") },
	}, {
		game: "weirdwars", why: "a stun with no DC holds until it is unticked",
		avoid: func(m move) bool {
			byHand := m.is(actionSet) && m.leaves("stunned") == "true" && whole(m.leaves("wounds.stun_dc")) <= 0
			return byHand || m.is("stun") && m.Args["dc"] != "" && m.arg("dc") <= 0
		},
	}, {
		game: "weirdwars", why: "time out of a fight ends a stun, and is rolled through for the dying",
		avoid: func(m move) bool {
			passesTime := m.is("wait", "new_day", session.ActionEndFight, actionTick)
			return passesTime && (m.text("stunned") == "true" || m.text(sheets.KeyStatus) == "dying")
		},
	},
	{game: "weirdwars", why: "an attack needs no AC", avoid: attacksNoAC},

	{game: "be67", why: "an attack needs no AC", avoid: attacksNoAC},
	{
		game: "be67", why: "a natural 20 hits, and a natural 1 misses",
		attackFaces: []int{1, 20},
		odds: func(m move, chance float64) float64 {
			if !m.is("attack") {
				return chance
			}
			return min(max(chance, 0.05), 0.95)
		},
	}, {
		game: "be67", why: "levels past 9 give fixed hit points",
		avoid: func(m move) bool {
			return m.is("level_up") && m.number("level") >= 9 || m.is("roll_hp") && m.number("level") > 9
		},
	}, {
		game: "be67", why: "monsters, and levels past 12, have suggested numbers of their own",
		avoid: func(m move) bool {
			suggests := m.sets("level") || m.sets("class") || m.is("level_up", "roll_hp")
			return suggests && (m.leaves("class") == "" || whole(m.leaves("level")) > 12)
		},
	}, {
		game: "be67", why: "Help on an ally changes the ally's roll, and needs no die",
		avoid: func(m move) bool { return m.is("help") && (m.target != nil || m.Args["die"] == "") },
	}, {
		game: "be67", why: "a melee attack cannot reach someone at another distance",
		avoid: func(m move) bool {
			apart := m.target != nil && m.number("distance") != alone(m.target).number("distance")
			return m.is("attack") && apart && m.mayUseWeapon("firearm", "false")
		},
	},
	{
		game: "be67", why: "a Move with a target closes on it",
		avoid: func(m move) bool { return m.is("move") && m.target != nil },
	}, {
		game: "be67", why: "a Counter takes back a step the way that it went",
		avoid: func(m move) bool {
			return m.is("counter") && m.target != nil && alone(m.target).number("round.steps") > 0
		},
	},
	{game: "be67", why: "Funk never falls below 0", avoid: mayOverdraw("funk", "funk_spent")},

	{
		game: "mwwg", why: "Pepper Spray leaves its target at −2",
		avoid: func(m move) bool { return m.is("fire", "fire_two") && m.mayUseWeapon("special", "spray") },
	}, {
		game: "mwwg", why: "every hit on several targets is applied",
		avoid: func(m move) bool { return m.is("fire") && m.arg("targets") > 1 },
	}, {
		game: "mwwg", why: "a trait from the catalog brings modifiers",
		avoid: func(m move) bool {
			return m.setsTo("traits.N.name", func(name string) bool { return !slices.Contains(someNames, name) && name != houseName })
		},
	},

	{
		game: "fwc", why: "on-board artillery pays its own range points",
		hide: func(at position, key string) bool {
			isCost := matchesAny([]string{"cost", "costs.weapons", "weapons.N.points"}, key)
			return isCost && slices.Contains(at.column("weapons", "artillery"), "on_board")
		},
	},
	{game: "fwc", why: "hits never fall below 0", avoid: mayOverdraw("hits", "wounds.hits")},
	{game: "fwc", why: "shields never fall below 0", avoid: mayOverdraw("shields", "wounds.shields")},
	{game: "fwc", why: "the move never falls below 0", avoid: mayOverdraw("move", "wounds.move")},
	{game: "fwc", why: "a unit can name the weapon that it fires", avoid: func(m move) bool { return m.Args["weapon"] != "" }},
	{
		game: "heroica", why: "a saved roll follows an effect's row when others end",
		avoid: func(m move) bool {
			return m.setsTo("rolls.N.dice", func(dice string) bool { return strings.Contains(dice, "@effects.") })
		},
	},
	{game: "heroica", why: "Health never falls below 0", avoid: mayOverdraw("health", "wounds.damage")},
	{game: "hoth", why: "figures never fall below 0", avoid: mayOverdraw("figures", "wounds.figures")},
	{
		game: "hoth", why: "in a session, a member's side is the party or the foes, and not its army",
		avoid: func(m move) bool { return m.session != nil && m.sets("side") },
	},
	{game: "robotech", why: "actions never fall below 0", avoid: mayOverdraw("actions", "round.spent")},
	{game: "robotech", why: "an attack roll of 2 need not do damage", attackFaces: []int{2}},
	{
		game: "robotech", why: "damage to the pilot is applied with the hit",
		avoid: func(m move) bool { return m.is("attack") && m.mayUseWeapon("warhead", "high_explosive", "melee") },
	},
}

func isHelpless(doc *sheets.Document) bool {
	return slices.Contains([]string{"dying", "stable", "dead"}, doc.Values().Status().Key)
}

func attacksNoAC(m move) bool { return m.is("attack") && m.target == nil && m.Args["ac"] == "" }

// mayOverdraw picks the moves that can leave more lost than there is of the full number.
func mayOverdraw(full, lost string) func(move) bool {
	return func(m move) bool {
		now := full + "_now"
		return m.addsEffectOn(full, now) ||
			m.is("roll_attributes") && m.number(lost) > 0 ||
			m.setsTo(now, func(text string) bool { return whole(text) < 0 }) ||
			m.is(actionSet) && whole(m.leaves(lost)) > whole(m.leaves(full))
	}
}
