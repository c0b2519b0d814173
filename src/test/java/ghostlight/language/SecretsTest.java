package ghostlight.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SecretsTest {
    /** Built here, so that no scanner takes this file for a leak. */
    private static final String RANDOM = "q7Lm2Xv9".repeat(5);

    /** In each case the part between « and » is the secret, and RANDOM stands for 40 random characters. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "use «sk-ant-api03-RANDOM» here",
                "密钥«sk-RANDOM»已更新",
                "«ghp_RANDOM».",
                "«github_pat_11_RANDOM»",
                "«xoxb-12-34-RANDOM»",
                "«AIzaRANDOM»",
                "«eyJRANDOM.RANDOM.RANDOM»",
                "Authorization: Bearer «RANDOM»",
                "authorization: Basic «dXNlcjpwYXNzd29yZA==»",
                "https://example.org/bot«123456789:AARANDOM»/send",
                "postgres://kim:«p@ss1»@localhost/db",
                "redis://:«tulip»@localhost",
                "https://example.org/v1?key=«RANDOM»&q=1",
                "https://example.org/api/webhooks/«1234/RANDOM»",
                "password: «tulip»",
                "- **Password:** «tulip-77!»",
                "**Password**: `«two words»`",
                "{\"password\": \"«tulip»\"}",
                "DB_PASS=«tulip7»",
                "The wifi password is «tulip77».",
                "password for kim: «tulip7», since May",
                "Her password was changed to \"«tulip»\"",
                "--password «tulip77»",
                "| password | «tulip77» |",
                "PIN: «4821»",
                "Password: «tulip77», changed from «aster66»",
                "password: `«tulip77»` (was `«aster66»`)",
                "The password changed from «aster66» to «tulip77».",
                "Password: «aster66» → «tulip77»",
                "Password: «tulip77», now shared with Kim",
                "Password: «tulip77» to open the door",
                "token: «RANDOM», previously «xRANDOM»",
                "密码从«aster66»改为«tulip77»",
                "Sign in as kim@example.org / «Tulip77».",
                "密码：«tulip77»，别外传",
                "后台密码是 «Tulip_77»",
                "密码已改为«tulip77»",
                "密码«tulip77»",
                "API_KEY=«RANDOM»",
                "App Secret: `«RANDOM»`",
                "gateway token «RANDOM» works",
                "apiKey: «3f2a1b4c-0000-4000-8000-0123456789ab»",
                "令牌：«RANDOM»",
                "-----BEGIN RSA PRIVATE KEY-----\n«RANDOM»\n«abc=»"
            })
    void masksTheSecretAndNothingElse(String marked) {
        String text = marked.replace("RANDOM", RANDOM);
        String expected = Pattern.compile("«([^»]*)»")
                .matcher(text)
                .replaceAll(secret -> "•".repeat(secret.group(1).length()));
        assertThat(Secrets.mask(text.replaceAll("[«»]", ""))).isEqualTo(expected);
        assertThat(Secrets.mask(expected)).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Never write a password in a note.",
                "The password is stored in the vault.",
                "Password: ask Kim for it",
                "password: none",
                "Password: rotated",
                "The password is wrong.",
                "password reset flow",
                "kim@example.org / ana1990@example.org",
                "kim@example.org / Accounts",
                "1Password: shared",
                "password: $DB_PASSWORD",
                "password: <your password>",
                "PWD=/home/kim/app",
                "Password changed 2031-04-02",
                "password: ********",
                "The password changed from time to time",
                "密码由管理员保管",
                "密码保存在钥匙串里",
                "密码：见保险库",
                "max_tokens: 4096",
                "token: 200k/day",
                "Token usage is 45000",
                "API key: OPENAI_API_KEY",
                "api key: ~/.config/app/key.json",
                "Key: decisions are final",
                "KEY RECOMMENDATIONS",
                "the bearer of bad news",
                "Bearer authentication",
                "commit 9fceb02d0ae598e95dc970b74767f19372d61af8",
                "v2.14.0-rc.1+build.7",
                "hf_hub_download_timeout_seconds",
                "task-management-dashboard-v2",
                "re-architecture-of-everything",
                "https://example.org:8443/a@b",
                "git@example.org:kim/app.git",
                "Pin: node-20",
                "pin 1.2.3",
                "spin: fast1",
                "passwordless=true1"
            })
    void leavesOrdinaryTextAlone(String text) {
        assertThat(Secrets.mask(text)).isEqualTo(text);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "sk-",
                "eyJ",
                "a",
                "1",
                "://a:",
                "password:",
                "token ",
                "key=",
                "密码",
                "password:\"",
                "Bearer ",
                "AAAAAAAAAAAAAAAAA\n"
            })
    void aHugeLineKeepsItsLength(String piece) {
        String text = "-----BEGIN PRIVATE KEY-----" + piece.repeat(20_000);
        assertThat(Secrets.mask(text)).hasSameSizeAs(text);
    }
}
