package recon

import "muster/sheets"

var fight = sheets.Fight{
	Roll: "roll_initiative", EachRound: true, Tiebreak: "ag",
	Situations: []sheets.Situation{
		{Option: sheets.Option{Key: "stand_up", Label: "Stand-Up", Detail: "all by initiative"}},
		{Option: sheets.Option{Key: "turkey_shoot", Label: "Turkey Shoot", Detail: "the squad goes first"}, First: sheets.Party},
		{Option: sheets.Option{Key: "ambush", Label: "Ambush", Detail: "the foes go first"}, First: sheets.Foes},
	},
}

// CanAct implements sheets.Actor.
func (s *soldier) CanAct() error { return s.canAct(sheets.Args{}) }

// Tick implements sheets.Clocked.
func (s *soldier) Tick(p *sheets.Play, minutes int) { s.Wait(p, minutes) }

var board = sheets.Board{
	Gauges:  []sheets.Gauge{{Track: strengthTrack}, {Track: moraleTrack}},
	Flags:   []string{"minutes_left"},
	Attacks: []sheets.Button{{Action: "fire"}},
	Turn:    sheets.Bar{Inputs: []string{"shots", "modifier"}, Buttons: []sheets.Button{{Label: "Reload", Action: "reload", Pick: "weapon"}}},
	Dealings: []sheets.Button{
		{Label: "Treat", Action: "treat"},
		{Label: "Barter with", Action: "barter"},
		{Label: "Swap rations with", Action: "swap", Ask: true},
	},
	Everyone: []sheets.Button{
		{Label: "Morale", Action: "morale", Pick: "event"},
		chowButton,
		{Label: "Check", Action: "check", Pick: "attr"},
		{Label: "Draw a ration", Action: "issue", Pick: "kind"},
		{Label: "Eat a packed ration", Action: "eat", Ask: true},
		phobiaButton,
		{Label: "Get away from the phobia", Action: "leave_phobia"},
		{Label: "Survive a firefight", Action: "survive_firefight"},
		{Label: "Reset Morale", Action: "reset_morale"},
	},
	Foe: sheets.Recipe{
		Args: []sheets.Spec{
			sheets.Whole("st", "Strength").AtLeast(1).Needed(), sheets.Whole("al", "Alertness").AtLeast(0).Needed(),
			sheets.Whole("ag", "Agility").AtLeast(0).Needed(), sheets.Whole("mo", "Morale").AtLeast(0).Needed(),
			sheets.Whole("target", "To hit").In("%"), sheets.Dice("damage", "Damage"),
		},
		Edits: func(args sheets.Args) []sheets.Edit {
			return []sheets.Edit{
				args.Copied("st", "st"), args.Copied("al", "al"), args.Copied("ag", "ag"), args.Copied("mo", "mo"),
				{Key: "weapons.1.name", Text: "Attack"}, args.Copied("target", "weapons.1.target"), args.Copied("damage", "weapons.1.damage"),
			}
		},
	},
}
