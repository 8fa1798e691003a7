from msgspec import Struct
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.pagination import CURSOR, paginated
from games.api.schema import documented, page_of, ref
from games.api.views.base import Route
from games.friends import actions, contacts, search
from games.friends.contacts import Contact


class PlayerSearch(Struct):
    search: str = ""


class Players(Route):
    @documented("search_players", page_of(Contact), query=PlayerSearch)
    def get(self, request: Request) -> Response:
        """The 20 players whose names come closest, whatever the case, accents and spaces."""
        found = search.players_called(self.query(PlayerSearch).search, self.visitor)
        return Response({"results": contacts.of(found, self.visitor), "next": None})


class MyFriends(Route):
    permission_classes = [IsAuthenticated]

    @documented("list_friends", page_of(Contact), parameters=[CURSOR])
    def get(self, request: Request) -> Response:
        """The caller's friends, and the requests that they have made or have to answer, newest first."""
        friendships = contacts.friendships_of(self.user)
        return paginated(request, friendships, "-since", lambda page: contacts.across(page, self.user))


class FriendDetail(Route):
    permission_classes = [IsAuthenticated]

    @documented("add_friend", ref(Contact))
    def put(self, request: Request, username: str) -> Response:
        """Ask a player to be friends or, if they have asked, accept."""
        actions.add(self.user, other := self.player(username))
        return Response(contacts.of([other], self.user)[0])

    @documented("remove_friend", None)
    def delete(self, request: Request, username: str) -> Response:
        """Decline, withdraw or end a friendship."""
        actions.remove(self.user, self.player(username))
        return Response(status=204)
