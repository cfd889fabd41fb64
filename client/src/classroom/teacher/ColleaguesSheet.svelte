<!-- Lists a class's teachers. Its owner shares it and hands it over here, and a colleague leaves. -->
<script lang="ts">
  import { links } from "../../browser/route.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import {
    handOverClass,
    listClassTeachers,
    shareClass,
    unshareClass,
  } from "../../net/classroomApi";
  import type { ClassBoard, ClassTeacher } from "../../net/types";
  import Alert from "../../ui/forms/Alert.svelte";
  import { AsyncAction } from "../../ui/forms/asyncAction.svelte";
  import ConfirmSheet from "../../ui/forms/ConfirmSheet.svelte";
  import Sheet from "../../ui/Sheet.svelte";
  import { asTeacher, teacher } from "./session.svelte";
  import TeacherForm from "./TeacherForm.svelte";
  import TextField from "./TextField.svelte";

  let { board, onclose }: { board: ClassBoard; onclose: () => void } = $props();

  type Step = "unshare" | "hand-over" | "leave-class";

  let teachers = $state.raw<ClassTeacher[]>([]);
  let login = $state("");
  let asking = $state.raw<{ step: Step; who: ClassTeacher } | null>(null);

  const me = $derived(teachers.find((one) => one.login === teacher()?.login));
  const loading = new AsyncAction();
  const load = async () => void (teachers = await asTeacher(listClassTeachers, board.id));
  void loading.run(load);

  async function share() {
    await asTeacher(shareClass, board.id, { login });
    await load();
    login = "";
  }

  async function carryOut({ step, who }: NonNullable<typeof asking>) {
    if (step === "hand-over") await asTeacher(handOverClass, board.id, { teacher: who.id });
    else await asTeacher(unshareClass, board.id, who.id);
    if (step === "unshare") await load();
    else location.replace(links.teacher);
  }
</script>

{#snippet action(step: Step, who: ClassTeacher)}
  <button class="button small" data-spot={step} onclick={() => (asking = { step, who })}>
    {t(`teacher-${step}`)}
  </button>
{/snippet}

<Sheet title={t("teacher-colleagues")} {onclose}>
  <div class="v-stack">
    <p class="caption-text">{t("teacher-colleagues.about")}</p>
    {#if loading.error}<Alert text={loading.error} />{/if}
    <ul class="v-stack">
      {#each teachers as one (one.id)}
        <li class="flex-wrap">
          <p>
            <b>{one.name}</b>
            <span class="caption-text">
              {one.owner ? t("teacher-colleagues.owner", { login: one.login }) : one.login}
            </span>
          </p>
          {#if me?.owner && one !== me}
            {@render action("unshare", one)}
            {@render action("hand-over", one)}
          {:else if one === me && !me.owner}
            {@render action("leave-class", one)}
          {/if}
        </li>
      {/each}
    </ul>
    {#if me?.owner}
      <TeacherForm name="share" action={t("teacher-share")} send={share}>
        <TextField
          label={t("teacher-share.login")}
          hint={t("teacher-share.hint")}
          name="colleague"
          autocapitalize="none"
          bind:value={login}
        />
      </TeacherForm>
    {/if}
  </div>
</Sheet>

{#if asking}
  <ConfirmSheet
    textId="teacher-{asking.step}"
    variables={{ name: asking.who.name, class: board.name }}
    act={() => carryOut(asking!)}
    onclose={() => (asking = null)}
  />
{/if}

<style>
  li {
    align-items: center;
    gap: 4px 6px;
    padding-bottom: 10px;
    border-bottom: 2px solid var(--cream);
  }

  li p {
    display: grid;
    flex: 1 1 100%;
    overflow-wrap: anywhere;
  }
</style>
