import bubble from "icon:chat-bubble";
import { DialogButton } from "../../../ui/DialogButton";
import { Icon } from "../../../ui/Icon";
import { useWords } from "../../../ui/words";
import { Nickname } from "../../club/Nickname";
import { ChatPanel, type Props } from "./Chat";
import { useChat } from "./useChat";

/** A button that counts the unread lines, and opens the chat. It can stand anywhere. */
export function ChatButton(props: Props) {
  const t = useWords();
  const chat = useChat(props.room, props.ask);
  const count = chat.places.reduce((sum, place) => sum + chat.unreadIn(place), 0);
  if (!chat.places.length) return null;
  const face = (
    <>
      <Icon path={bubble} />
      <span class="unseen">{count ? t("chat-unread", { count }) : t("chat")}</span>
      {count > 0 && (
        <span class="count" aria-hidden="true">
          {count}
        </span>
      )}
    </>
  );
  return (
    <div class="club chat-button">
      <DialogButton label={t("chat")} face={face}>
        <ChatPanel {...props} chat={chat} />
        <details>
          <summary>{t("own-nickname")}</summary>
          <Nickname />
        </details>
      </DialogButton>
    </div>
  );
}
