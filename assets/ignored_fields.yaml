# The fields of the master data that do not bear on the rules. Any other field that is set, and that the importer
# does not read, costs the entries that use its row. docs/data.md says how to extend this list.
# A field without a comment serves text, art, sound, sorting, rewards outside runs, or unlocking in the game's menus.
version: 1
tables:
  "*": [assetId, description, isCharacterAsset, name, order, viewStartTime]
  Character: [
    achievementIds, alphabetFirstName, alphabetLastName, changeCostumeConditionSetId, dearnessMissionGroupId,
    dearnessStoryUnlockItemId, idolCardIds, isPlayable, liveCostumeHeadId, liveCostumeId, masterAchievementId,
    normalCostumeHeadId, normalCostumeId, otherStoryIds, personalityType, potentialRank1VoiceAssetId,
    potentialRank3VoiceAssetId, potentialRank4VoiceAssetId, produceHighScorePositionX, produceHighScorePositionY,
    produceHighScoreRushPositionX, produceHighScoreRushPositionY, rosterDetailPositionX, rosterDetailPositionY,
    standingListPositionX, standingListPositionY, storyPositionX, storyPositionY, supportCardIds,
    trainingCostumeHeadId, trainingCostumeId, useProduceCardVoiceAssetId, viewConditionSetId,
    produceCardIds,  # The signature cards of a character who has no idol card to name them.
  ]
  CharacterDearnessLevel: [
    advAssetId, advConditionBranchId, advOverrideCostumeId, dearnessPointThreshold, ignoreReport,
    isStepThresholdLevel, isTargetLevel, itemUnlockConditionSetId, produceConditionAchievementId,
    produceConditionAchievementThreshold, produceConditionDescription, rewards, storyGroupOrder, targetDescription,
    trueEndAchievementProduceType,
  ]
  ExamSetting:
    - examAutoPlayEnableVersion
    - examAutoPlaySearchCommandLimit
    - examAutoPlaySearchCommandPlanLimits
    - examConcentrationLessonValueMultiplePermil  # Repeats the first level's.
    # These three serve statuses that no effect grants.
    - examStaminaConsumptionAddDownPermil
    - examStaminaConsumptionDownAddPermil
    - examStaminaReduceChange
    # So do these five.
    - examMetamorphoseAfterBuffValueReduce
    - examMetamorphoseAfterParameterUpPermil
    - examMetamorphoseBeforeBuffValueAdd
    - examMetamorphoseBeforeParameterDownPermil
    - examMetamorphoseBeforeTurnPermil
    # Our rules are those with these two switches on: moving a card shuffles nothing, and the debuff shield stops
    # only the losses of charge that are marked as cancellable.
    - examFullPowerPointReduceCancelDisable
    - fixMoveCardShuffleDeckEnable
  IdolCard: [
    achievementIds, additionalAnotherCostumeHeadIds, additionalAnotherCostumeIds, anotherCostumeHeadId,
    anotherCostumeId, disableIdolCardCharacterPiece, isLimited, originalIdolCardSkinId, potentialRankVoiceAssetId,
    primaStellaAchievementId, primaStellaConsumptionSetId, produceScheduleBackVoiceGroupId,
    produceScheduleFrontVoiceGroupId, produceSelectVoiceAssetId, produceStoryIds, showExamEffectType,
    primaStellaVoiceAssetId, usePrimaStellaProduceCardVoiceAssetId, useProduceCardVoiceAssetId,
    useSecondProduceCardVoiceAssetId,
    examInitialDeckId,  # Used in contests.
    idolCardLevelLimitId,  # What training costs.
    planType,  # The style implies it.
  ]
  IdolCardLevelLimitStatusUp: [isIllustrationChange]
  IdolCardPotential: [anotherCostumeProvide, consumptionPiece]
  MemoryAbility: [evaluation, rarity]
  Produce: [
    actionPointQuantity, baseStepLevel, challengeViewConditionSetId, easyConditionSetId, easyProduceConditionSetId,
    gradientColor1, gradientColor2, produceNavigationAuditionId, produceNavigationLoseId, produceNavigationNormalId,
    produceSelectScreenOrderType, unlockConditionSetId, viewConditionSetId,
    examSettingId,  # There is only one.
    steps,  # The calendar implies it.
    # These three link H.I.F's two whole runs, of which we play only the exams.
    produceSplitType, selectionMemoryEmbedProduceCardId, splitPairProduceId,
  ]
  ProduceCard: [
    evaluation, isInitialDeckProduceCard, isRefine, libraryHidden, originCharacterId, rentalUnlockProducerLevel,
    voiceAssetId,
  ]
  ProduceCard.playEffects: [hideIcon]
  ProduceCardConversion:
    - isNotReward  # True on every row.
  ProduceCardCustomize:
    - overwriteProduceCardGrowEffectType  # Picks the icon.
  ProduceCardGrowEffect:
    - effectGroupIds  # Groups count only on cards and their customisations.
  ProduceCardSearch:
    - produceCardPoolId  # Names a second copy of the search's random pool.
  ProduceCardStatusEnchant: [effectGroupIds]
  ProduceChallengeSlot: [unlockDescription]
  ProduceDrink: [effectGroupIds, originSupportCardId]
  ProduceEffect: [isResearch]
  ProduceEventCharacterGrowth: [title]
  ProduceExamBattleConfig:  # The marks that the game shows beside each parameter.
    [danceBad, danceExcellent, visualBad, visualExcellent, vocalBad, vocalExcellent]
  ProduceExamBattleNpcGroup: [
    characterId, number, produceExamBattleNpcMobId,
    # How a rival's score is spread over the turns. Only its total decides the place.
    dancePermil, edScorePermil, midScorePermil, opScorePermil, visualPermil, vocalPermil,
  ]
  ProduceExamEffect: [effectGroupIds]
  ProduceExamTrigger: [examMissionProduceDescriptions]
  ProduceGroup: [
    disableForceLiveCommonEndingLiveType, failedProduceMemoryAssetId, isForceLiveCommon, unlockConditionSetId,
    limitGrade,  # The group's top grade, which ProduceGrade also gives.
  ]
  ProduceItem: [
    effectGroupIds, evaluation, idolCardProduceItemType, isChallenge, isEasy, isExamEffect, isHighScoreRush,
    isLimited, isRefine, isResearch, isUpgraded, libraryHidden,
    skills,  # Repeats the ids of the item's effects.
  ]
  ProduceSetting: [
    examStartAlertStaminaThreshold, produceAuditionTrendAssessmentPermilLower,
    produceAuditionTrendAssessmentPermilUpper, selectionMemoryNeedProduceCardCount,
    stepCustomizeStartAlertProducePointThreshold,
    stepIntervalCustomizeProduceCardCount, stepIntervalUpgradeProduceCardCount,  # For H.I.F's whole run.
  ]
  ProduceSkill: [planType, produceDescriptions, rarity, tag]
  ProduceStepAuditionDifficulty: [
    auditionType, isUnlockAnimation, parameterBaseLine,
    isStaticNpcScore,  # Set in H.I.F's finals, whose rivals still have ranges. We draw from those.
  ]
  ProduceStepEventDetail: [
    eventCharacterType, eventType, isBusinessExcellent, produceStoryGroupId, produceStoryId, suggestionType,
    supportCardId,
  ]
  ProduceStepEventSuggestion: [alwaysSuccessful]
  ProduceStepLessonLevel: [progressLevel]
  ProduceStepSelfLesson: [progressLevel]
  ProducerLevel: [reward, totalExp]
  SupportCard: [
    characterIds, displayPositionX, displayPositionY, displayScale, exchangeReward, gashaSupportAnimationNumber,
    isFree, isLimited, produceStoryIds, supportCardLevelLimitId, type,
  ]
  SupportCardLevel: [totalExp]
