package core_test

import (
	"bytes"
	"context"
	"fmt"
	"log"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/weights"
)

func ExampleLoad() {
	model, err := core.Load(bytes.NewReader(weights.Hindi))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(model.Lang(), model.Info().Licence)
	// Output: hi CC BY-NC-SA 4.0
}

func ExampleResolver_Resolve() {
	model, err := core.Load(bytes.NewReader(weights.English))
	if err != nil {
		log.Fatal(err)
	}
	doc := core.Document{Text: "Anna lost the keys. She found them in her coat."}
	result, err := core.NewResolver(model).Resolve(context.Background(), doc, core.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, chain := range result.Chains {
		for _, m := range chain.Mentions {
			fmt.Println(chain.ID, m.Start, m.End, m.Text)
		}
	}
	// Output:
	// 1 0 4 Anna
	// 1 20 23 She
	// 1 38 41 her
	// 2 10 18 the keys
	// 2 30 34 them
}

func ExampleHint() {
	model, err := core.Load(bytes.NewReader(weights.English))
	if err != nil {
		log.Fatal(err)
	}
	doc := core.Document{
		Text:  "Robin thanked Sasha. He had fixed the door.",
		Hints: []core.Hint{{Name: "Robin", Is: "woman"}, {Name: "Sasha", Is: "man"}},
	}
	result, err := core.NewResolver(model).Resolve(context.Background(), doc, core.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Chains[0].Mentions[1].Text, "is", result.Chains[0].Name)
	// Output: He is Sasha
}
