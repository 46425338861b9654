## A look from a model's eyes. The page gives the names.

sight-open = { $viewer } sees { $target }, { $away }″ away. No terrain within 1″ of it is in the way, so it has no cover.
sight-coverless = { $viewer } sees { $target }, { $away }″ away. Terrain hides part of it, but mantlets and 80 mm bases get no cover.
sight-blocked = { $viewer } cannot see { $target }: terrain { $height }″ high is in the way, and no line gets past.
sight-stealth = { $viewer } cannot target { $target }: it has stealth and is { $away }″ away, beyond { $limit }″.
sight-behind-terrain = { $target } has cover from { $viewer } (+{ $dice } dice): terrain { $height }″ high, within 1″ of it, hides part of it.
sight-behind-mantlet = { $target } has cover from { $viewer } (+{ $dice } dice): a mantlet within 1″ of it stands between them.
sight-cover-by-rule = { $viewer } sees { $target }, but a rule gives it cover wherever it stands (+{ $dice } dice).
