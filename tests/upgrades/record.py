"""Record the items that today's code saves in every phase: `python -m tests.upgrades.record`.

Run it once for each new format. It never overwrites a fixture.
"""

import contextlib
import io
import json
from pathlib import Path

from chabudai.table.stored_format import FORMAT
from tests.support.family import Family
from tests.upgrades.evening import PASSPHRASE, an_evening

FIXTURES = Path(__file__).parent / "fixtures"


def fixture_of(family):
    """With the links that are in people's chats, which must outlast an upgrade as the items do."""
    table, links = family.table, family.home.bot.service.links
    return {
        "group": family.group.id,
        "people": {member.id: member.name for member in family.members},
        "now": int(family.home.clock()),
        "links": [
            {
                "token": links.token(table, grant.user_id, grant.child),
                "user_id": grant.user_id,
                "child": grant.child,
            }
            for grant in table.grants
        ],
        "items": json.loads(family.home.stored()),
    }


def main():
    folder = FIXTURES / f"format-{FORMAT}"
    folder.mkdir(parents=True)
    family = Family(seed=1, passphrase=PASSPHRASE)
    with contextlib.redirect_stdout(io.StringIO()):
        for name in an_evening(family):
            text = json.dumps(fixture_of(family), ensure_ascii=False, indent=1)
            (folder / f"{name}.json").write_text(text + "\n", encoding="utf-8")
    print(f"Recorded {len(list(folder.iterdir()))} fixtures of format {FORMAT}")


if __name__ == "__main__":
    main()
