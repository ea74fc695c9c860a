"""Nothing erased returns. Once an erasure has been answered, no item and no message has what it erased."""

from collections import Counter, defaultdict

from chabudai.service.people import LISTS
from chabudai.service.tables import TABLES
from chabudai.table.erasure import everyone_known


class Erasures:
    def __init__(self, family, names):
        """`names` are by user ID, and occur in no card."""
        self.counts = Counter()
        self._store, self._group, self._names = family.home.dynamodb, family.group, names
        self._typed, self._erased = defaultdict(set), set()
        self._begun, self._done, self._by_link = set(), set(), set()
        self.strays = set()
        """The limit in docs/privacy.md: a fault left the group in their list, and its table never heard."""

    def check(self, run):
        request = run.request
        if request and request.text:
            self._typed[request.author].add(request.text)
        for sent in run.sent:
            assert not self._found_in(sent.body), f"Something erased was sent: {self._found_in(sent.body)}"
        self._note_strays(run)
        if run.changed:
            self._begun.add(request)
        # A page cannot ask again once its own request has killed its link, so by then all must be gone.
        is_answered = run.status == 200 or (run.status == 401 and request in self._begun)
        is_done = request and request.is_erasure and is_answered and request not in self._done
        if is_done:
            self._done.add(request)
            self._by_link |= {request.author} if request.http else set()
            self._erased |= self._erased_by(request)
            self.counts[f"erasures by {'link' if request.http else request.kind}"] += 1
        if self._erased and (is_done or self._store.items != run.items_before):
            found = self._found_in(self._stored())
            assert not found, (
                f"{'Erasing left something' if is_done else 'Something erased returned'}: {found}"
            )

    def _note_strays(self, run):
        listing = self._listing(self._store.items)
        if run.struck and self._group.has_bot:
            were_strays = self._listing(run.items_before) - everyone_known(run.before)
            self.strays |= listing - everyone_known(run.after) - were_strays
        self.strays &= listing - everyone_known(run.after)

    def _listing(self, items):
        lists = (key for key in items if key.startswith(LISTS.prefix))
        return {key.removeprefix(LISTS.prefix) for key in lists if self._group.id in repr(items[key])}

    def _stored(self):
        """A link erases at its own table only, so whoever used one keeps a practice table and its listing."""
        items = dict(self._store.items)
        for user_id in (user_id for user_id in self._by_link if items.pop(TABLES.prefix + user_id, None)):
            if self._group.id not in repr(items.get(LISTS.prefix + user_id)):
                items.pop(LISTS.prefix + user_id, None)
        strays = {LISTS.prefix + user_id for user_id in self.strays}
        return " ".join(
            repr(item).replace(self._group.id, "") if key in strays else repr(item)
            for key, item in items.items()
        )

    def _erased_by(self, request):
        if request.kind == "unsend":
            return {request.text}
        if request.kind == "leave":
            return {self._group.id}
        return {request.author, self._names.get(request.author, request.author), *self._typed[request.author]}

    def _found_in(self, text):
        return sorted(erased for erased in self._erased if erased in text)
