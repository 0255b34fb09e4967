import { TOKEN_LIFETIME_SECONDS, type Tokens } from '../tokens'

export function authenticationResult({
  idToken,
  accessToken,
  refreshToken,
}: Omit<Tokens, 'refreshToken'> & Partial<Tokens>): object {
  return {
    ChallengeParameters: {},
    AuthenticationResult: {
      IdToken: idToken,
      AccessToken: accessToken,
      RefreshToken: refreshToken,
      ExpiresIn: TOKEN_LIFETIME_SECONDS,
      TokenType: 'Bearer',
    },
  }
}
