"""Calculators that add up many modifiers, as the arguments of `boats.folder`."""


def many_modifiers():
    facts = {f"m{at}": {} for at in range(30)}
    total = " + ".join(f"({1 + at % 3} if {name} else 0)" for at, name in enumerate(facts))
    options = [{"name": f"Feat {mark}", "requires": f"total >= {mark}"} for mark in range(1, 61)]
    return {"values": {"total": total}}, options, facts


def mixed_modifiers(rng):
    """With two totals, a fixed fact, rivals, a shared term, a number, and a fact that is used apart."""
    facts = {f"m{at}": {} for at in range(9)} | {"m0": {"fixed": True}, "m1": {"excludes": "m2"}}
    terms = [f"({rng.randint(-3, 4)} if {name} else 0)" for name in facts]
    values = {"part": " + ".join(terms[:5]), "total": " - ".join(["part + rank", *terms[5:]])}
    values["total"] += " + (2 if m3 and m4 else 0)"
    requires = [f"total {sign} {rng.randint(-9, 14)}" for sign in (">=", "==", "<") * 2]
    requires += [f"total > {rng.randint(0, 6)} and part < 3", f"total >= {rng.randint(2, 9)} and not m8"]
    options = [{"name": f"Feat {at}", "requires": each} for at, each in enumerate(requires)]
    return {"values": values}, options, facts | {"rank": {"range": [0, 2]}}
