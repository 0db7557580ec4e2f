package recon

import (
	"muster/rules/recon"
	"muster/sheets"
)

func layout() sheets.Layout {
	return sheets.Layout{
		Header: []string{"rank", "mos", "unit", "alignment"},
		Top:    []sheets.Block{tiles(), recruitForm, strengthTrack, moraleTrack},
		Tabs: []sheets.Tab{
			{Title: "Weapons and skills", Blocks: []sheets.Block{weaponsTable, skillsTable}},
			{Title: "Gear and rations", Blocks: []sheets.Block{rationsTable, gearTable, carryingForm}},
			{Title: "Profile", Blocks: []sheets.Block{serviceForm, quirksForm, experienceForm, houseRulesForm}},
			sheets.TimeTab,
			sheets.NotesTab,
		},
		Reference: reference,
	}
}

func tiles() sheets.Tiles {
	var row []sheets.Tile
	for _, key := range []string{"st", "al", "ag", "mo"} {
		row = append(row, sheets.Tile{Key: key, Roll: &sheets.Button{Label: "Roll", Action: "check", Args: sheets.Given{"attr": key}}})
	}
	return sheets.Tiles{Items: append(row,
		sheets.Tile{Key: "pt"},
		sheets.Tile{Key: "sr"},
		sheets.Tile{Key: "in", Roll: &sheets.Button{Label: "Roll", Action: "roll_initiative"}},
		sheets.Tile{Key: "load"},
	)}
}

var rollAttributesBar = sheets.Bar{Buttons: []sheets.Button{{Label: "Roll attributes", Action: "roll_attributes"}}}

var recruitForm = sheets.Form{
	Title: "New recruit: type his attributes above, or roll them", Keys: []string{"drafted", "months"},
	Bar: rollAttributesBar, Building: true,
	While: func(doc *sheets.Document) bool { return doc.Values().Get("mo").Int() < recon.MinAttribute },
}

var strengthTrack = sheets.Track{
	Label: "Strength", Now: "st_now", Max: "st", Mark: "pt", Note: sheets.KeyStatus,
	Bar: sheets.Bar{Inputs: []string{"amount"}, Buttons: []sheets.Button{
		{Label: "Damage", Action: "damage"},
		{Label: "Heal", Action: "heal"},
		{Label: "Treat", Action: "treat", Ask: true},
		{Label: "End turn", Action: "turn"},
	}},
}

var phobiaButton = sheets.Button{Label: "Phobia", Menu: []sheets.Button{
	{Label: "Exposed to it, −10", Action: "phobia"},
	{Label: "Confronts it, −10", Action: "phobia", Args: sheets.Given{"confront": "true"}},
	{Label: "Severe: exposed, −20", Action: "phobia", Args: sheets.Given{"severe": "true"}},
	{Label: "Severe: confronts it, −20", Action: "phobia", Args: sheets.Given{"severe": "true", "confront": "true"}},
}}

var chowButton = sheets.Button{Label: "Chow", Menu: []sheets.Button{
	{Label: "MCI", Action: "chow", Args: sheets.Given{"kind": "mci"}},
	{Label: "MCI, cold", Action: "chow", Args: sheets.Given{"kind": "mci", "cold": "true"}},
	{Label: "LRP", Action: "chow", Args: sheets.Given{"kind": "lrp"}},
	{Label: "LRP, cold", Action: "chow", Args: sheets.Given{"kind": "lrp", "cold": "true"}},
	{Label: "Rice", Action: "chow", Args: sheets.Given{"kind": "rice"}},
	{Label: "Rice, cold", Action: "chow", Args: sheets.Given{"kind": "rice", "cold": "true"}},
}}

var moraleTrack = sheets.Track{
	Label: "Morale", Now: "mo_now", Max: "mo", Open: true,
	Bar: sheets.Bar{Buttons: []sheets.Button{
		{Label: "Event", Action: "morale", Pick: "event"},
		phobiaButton,
		{Label: "Get away", Action: "leave_phobia", Occasional: true},
		chowButton,
		{Label: "Survive firefight", Action: "survive_firefight", Occasional: true},
		{Label: "Reset", Action: "reset_morale"},
	}},
}

var weaponsTable = sheets.Table{
	List: "weapons", Empty: "No weapons yet. Add one, with its target and damage from the book.",
	Ticks: sheets.AmmoTicks("magazine"), Brief: []string{"target", "damage"},
	Columns: []sheets.Column{
		{Key: "name", Width: 2.4}, {Key: "target", Width: 1}, {Key: "damage", Width: 1.3},
		{Key: "magazine", Width: 1}, {Key: "loaded", Width: 1}, {Key: "reserve", Width: 1},
	},
	RowButtons: []sheets.Button{{Label: "Fire", Action: "fire"}, {Label: "Reload", Action: "reload"}},
	Bar:        sheets.Bar{Inputs: []string{"shots", "modifier"}},
}

var skillsTable = sheets.Table{
	List: "skills", Brief: []string{"target"}, Narrow: true, Empty: "No skills yet. Add one, with its target from the book.",
	Columns:    []sheets.Column{{Key: "name", Width: 3.2}, {Key: "target", Width: 1.25}, {Key: "grades", Width: 0.95}},
	RowButtons: []sheets.Button{{Label: "Roll", Action: "check"}},
	Bar:        sheets.Bar{Inputs: []string{"modifier"}},
}

var gearTable = sheets.GearTable(sheets.WeightSpec, "Nothing carried yet. List weapons here too, to count their weight.")

var rationsTable = sheets.Table{
	List: "rations", Empty: "No rations packed. Draw one, or eat one straight away with Chow.",
	Columns:    []sheets.Column{{Key: "kind", Width: 1}, {Key: "main", Width: 2.5}, {Key: "dessert", Width: 2.5}},
	RowButtons: []sheets.Button{{Label: "Eat", Action: "eat"}},
	Bar: sheets.Bar{Inputs: []string{"cold"}, Buttons: []sheets.Button{
		{Label: "Draw a ration", Action: "issue", Pick: "kind"},
	}},
}

var carryingForm = sheets.Form{Title: "On the march", Keys: []string{"water", "carry", "move"}}

var serviceForm = sheets.Form{
	Title: "Service", Keys: []string{"months", "elite", "drafted", "mos2", "player"},
	Bar: rollAttributesBar,
}

var quirksForm = sheets.Form{
	Title: "Fears and tastes", Keys: []string{"favorites", "despised", "phobia"},
	Bar: sheets.Bar{Buttons: []sheets.Button{{Label: "Roll a phobia", Action: "roll_phobia"}}},
}

var experienceForm = sheets.Form{
	Title: "Experience", Keys: []string{"xp", "in_bought", "raised.al", "raised.mo"},
	Bar: sheets.Bar{Buttons: []sheets.Button{
		{Label: "Raise an attribute", Action: "raise", Ask: true},
		{Label: "Buy Initiative (200 XP)", Action: "buy_initiative"},
	}},
}

var houseRulesForm = sheets.Form{Title: "House rules", Keys: []string{"house.shock", "house.morale", "house.service"}, Settings: true}
