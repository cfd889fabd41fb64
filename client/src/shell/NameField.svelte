<!-- The player's name, which this browser remembers. It may stay empty. -->
<script lang="ts" module>
  import { recall, remember } from "../ui/memory";
  import { nickname } from "./players";

  /** The name to sit down under. */
  export const ownName = (seat: number): string => recall("name", "").trim() || nickname(seat);
</script>

<script lang="ts">
  import { t } from "../i18n/i18n.svelte";
</script>

<input
  class="field"
  name="name"
  maxlength="60"
  autocomplete="off"
  spellcheck="false"
  enterkeyhint="go"
  aria-label={t("your-name")}
  placeholder={t("your-name")}
  bind:value={() => recall("name", ""), (name) => remember("name", name)}
/>
