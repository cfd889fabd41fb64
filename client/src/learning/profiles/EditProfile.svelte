<script lang="ts">
  import { t } from "../../i18n/i18n.svelte";
  import { changeProfile, type HeldProfile } from "../../net/profiles";
  import Sheet from "../../ui/Sheet.svelte";
  import { amend, asProfile } from "./device.svelte";
  import ProfileForm from "./ProfileForm.svelte";

  let { profile, onclose }: { profile: HeldProfile; onclose: () => void } = $props();

  async function save(name: string, avatar: string) {
    amend(profile, await asProfile(profile, (token) => changeProfile(token, name, avatar)));
    onclose();
  }
</script>

<Sheet title={t("edit-profile")} {onclose}>
  <ProfileForm start={profile} action={t("edit-profile.go")} {save} />
</Sheet>
