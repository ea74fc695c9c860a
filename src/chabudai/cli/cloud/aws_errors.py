"""Turn what AWS's library raises into what a newcomer can do about it."""

from collections.abc import Iterator
from contextlib import contextmanager

from botocore.exceptions import BotoCoreError, ClientError, NoCredentialsError

from chabudai.cli.localized import say
from chabudai.cli.problem import Problem
from chabudai.language import Text

SIGN_IN = Text(
    "`aws login`（または `aws configure`、`aws sso login`）でサインインするか AWS_PROFILE を設定して、"
    "もう一度実行してください。",
    "Sign in with `aws login`, `aws configure` or `aws sso login`, or set AWS_PROFILE, then try again.",
)
NO_CREDENTIALS = Text("AWSの認証情報が見つかりません。{remedy}", "No AWS credentials were found. {remedy}")
REFUSED = Text("AWSに断られました: {error}\n{remedy}", "AWS refused: {error}\n{remedy}")
UNUSABLE = Text(
    "AWSを使えませんでした: {error}\nネットワークとリージョンを確かめてください。{remedy}",
    "AWS could not be used: {error}\nCheck the network and the region. {remedy}",
)
USE_ADMINISTRATOR = Text(
    "管理者権限のあるAWSのユーザーかロールを使ってください。",
    "Use an AWS user or role with administrator access.",
)
ORGANIZATION_FORBIDS = Text(
    "アカウントにかけられた制限なので、管理者でもできません。使えるリージョンをAWSのコンソールで確かめて、"
    "--region で指定してください。",
    "This is a limit on the account, which binds its administrator too. "
    "See in AWS's console which region it may use, and name that with --region.",
)
NOT_ACTIVE_YET = Text(
    "作ったばかりのアカウントは、使えるまでに1日ほどかかることがあります。AWSからのメールと、支払い方法を確かめてください。",
    "A new account can take up to a day to become active. Check AWS's mail, and the payment method.",
)
_NOT_SIGNED_UP = ("OptInRequired", "SubscriptionRequiredException", "NotSignedUp")


def is_forbidden_by_organization(error: ClientError) -> bool:
    """The code is that of any denial. Only the message names the kind of policy."""
    return "service control policy" in str(error)


@contextmanager
def explained_aws_errors() -> Iterator[None]:
    try:
        yield
    except NoCredentialsError as error:
        raise Problem(say(NO_CREDENTIALS, remedy=SIGN_IN)) from error
    except ClientError as error:
        raise Problem(say(REFUSED, error=error, remedy=_remedy(error))) from error
    except BotoCoreError as error:
        raise Problem(say(UNUSABLE, error=error, remedy=SIGN_IN)) from error


def _remedy(error: ClientError) -> Text:
    code = error.response.get("Error", {}).get("Code", "")
    if is_forbidden_by_organization(error):
        return ORGANIZATION_FORBIDS
    if code in _NOT_SIGNED_UP:
        return NOT_ACTIVE_YET
    return USE_ADMINISTRATOR if "AccessDenied" in code else SIGN_IN
