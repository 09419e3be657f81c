package export

import (
	"reflect"

	"traitsmith/rules/fight"
	"traitsmith/rules/scene"
)

// sceneAudiences is for a scene what characterAudiences is for a character.
var sceneAudiences = map[reflect.Type]map[audience]string{
	reflect.TypeFor[scene.Scene](): {players: "Notes", byFields: "Members Log", derived: "Rules",
		theGM: "Title Activity Secrets Treasure Sides EachRound Grouped Distance Morale Counters FightID Extra"},
	reflect.TypeFor[scene.Member](): {players: "ID Side Main", derived: "Sheet",
		theGM: "File Kind Tuned IsHidden Alias Position Tactics Extra"},
	reflect.TypeFor[scene.Event](): {
		byFields: "Order Turn Changes",
		players:  "Back Delays",
		theGM:    "Says Working Deed Ending Count IsRemark Fight Extra",
	},
	reflect.TypeFor[scene.Place](): {players: "Who Initiative", theGM: "Haste Extra"},
	reflect.TypeFor[scene.Turn]():  {players: "Round Who Passed", theGM: "Extra"},
	reflect.TypeFor[scene.Change](): {
		players:  "Who Lost Defended Fell Out Loses",
		byFields: "Gains",
		theGM:    "Temporary Uses Wields Idle Leaves Extra",
	},
	reflect.TypeFor[fight.Condition](): {
		players: "ID Name Rounds Level Attack Defence Damage Values Weapon",
		theGM:   "About Side Extra",
		derived: "IsFresh",
	},
}
