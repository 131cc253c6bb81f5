package main

import (
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// grouped writes 12345 as 12,345.
func grouped(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return grouped(n/1000) + "," + strconv.Itoa(1000 + n%1000)[1:]
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return grouped(n) + " " + noun
}

func signed(score float64) string {
	digits := strconv.FormatFloat(math.Abs(score), 'f', 2, 64)
	if score < 0 {
		return "−" + digits
	}
	return "+" + digits
}

func percent(share float64) string {
	return strconv.Itoa(int(math.Round(100*share))) + "%"
}

func quoted(phrase string) string { return "“" + phrase + "”" }

// sentence makes one of an error message.
func sentence(message string) string {
	first, size := utf8.DecodeRuneInString(message)
	return string(unicode.ToUpper(first)) + strings.TrimSuffix(message[size:], ".") + "."
}

// shorten keeps a phrase to the size of a label, in whole words where it has any.
func shorten(phrase string) string {
	const most = 60
	letters := []rune(phrase)
	if len(letters) <= most {
		return phrase
	}
	head := string(letters[:most])
	if space := strings.LastIndexByte(head, ' '); space > 0 {
		head = head[:space]
	}
	return head + " …"
}

// aria spells a state as ARIA attributes need it; Vugu would drop a false one.
func aria(state bool) string { return strconv.FormatBool(state) }

// when gives a class name if a condition holds.
func when(condition bool, class string) string {
	if condition {
		return " " + class
	}
	return ""
}

// tabIndex keeps one element of a group in the tab order.
func tabIndex(current bool) string {
	if current {
		return "0"
	}
	return "-1"
}
