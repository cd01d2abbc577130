// The tokens that this user has in hand.
type Piece = TokenDocument.Implementation;

export function selectedToken(): Piece | undefined {
  const selected = canvas.tokens?.controlled ?? [];
  return selected.length === 1 ? selected[0].document : undefined;
}

export function targetedToken(): Piece | undefined {
  const targets = [...game.user.targets];
  return targets.length === 1 ? targets[0].document : undefined;
}

/** An unlinked character in the sidebar stands for whichever of its tokens is selected. */
export function tokenInHand(actor: Actor.Implementation): Piece | undefined {
  return tokenOf(actor) ?? actor.getActiveTokens(false, false).find(({ controlled }) => controlled)?.document;
}

/** The actor's token on the scene that this user is viewing: the selected one, if it has several. */
export function tokenOf(actor: Actor.Implementation): Piece | undefined {
  const tokens = actor.getActiveTokens(true, false);
  return actor.token ?? (tokens.find(({ controlled }) => controlled) ?? tokens.at(0))?.document;
}
