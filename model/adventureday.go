package model

import (
	"errors"
	"path/filepath"
	"slices"

	"traitsmith/rules/scene"
)

// Day is the adventure as it is to be weighed, with one leg for each of [Adventure.AllParts].
func (a *Adventure) Day() (day scene.Day) {
	for _, part := range a.AllParts() {
		leg := scene.Leg{Scene: part.Scene()}
		if part.IsRest() {
			leg.Rest = &part.Rest
		}
		day.Legs = append(day.Legs, leg)
	}
	for _, listing := range a.Library.Party("") {
		member := scene.Member{Sheet: listing.Sheet, File: a.Library.Link(listing.Path)}
		day.Party = append(day.Party, member.Placed())
	}
	return day
}

// WhyDayIsPartial tells of the orders and the scenes that could not be read, which [Adventure.Day] goes without.
func (a *Adventure) WhyDayIsPartial() error {
	isHarmless := func(err error) bool {
		failure, _ := errors.AsType[*FileError](err)
		return failure != nil && !IsSceneFile(failure.Path) && filepath.Base(failure.Path) != OrderName
	}
	return errors.Join(slices.DeleteFunc(a.Failures(), isHarmless)...)
}
